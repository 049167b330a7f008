#pragma once

#include <QDialog>

class QListWidget;
class QTextBrowser;

namespace coppice {

/// Shows the manual's Markdown pages, beside their list.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget& parent);

    /// `page` is a file's name, such as "leaves.md", with a heading's anchor or without.
    void showPage(const QString& page);

private:
    void listPages();
    void follow(const QUrl& link);
    void dress(const QUrl& page);

    QListWidget* m_contents;
    QTextBrowser* m_page;
};

} // namespace coppice
