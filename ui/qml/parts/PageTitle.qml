Headline {
    x: Theme.left
    y: Theme.top
    width: Theme.safeWidth
    height: 130
    size: 104
}
