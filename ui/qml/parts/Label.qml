import QtQuick

// Words that stay large enough to read from the sofa: what does not fit is cut short.
Words {
    minimumPixelSize: Theme.least
    elide: Text.ElideRight
    // A very long word is broken, since it may not shrink enough to fit.
    wrapMode: height < 2.4 * Theme.least ? Text.NoWrap : /\S{17}/.test(text) ? Text.Wrap : Text.WordWrap
}
