import "../parts"

Scene {
    id: page

    PageTitle {
        text: qsTr("Tonight's results")
    }

    ResultList {
        x: Theme.left
        y: 220
        width: Theme.safeWidth
        most: 7
        results: page.view.results
    }
}
