#include "app/shell/manual_window.h"

#include "app/shell/docking.h"
#include "app/shell/screen_fit.h"
#include "core/formats/files.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QCoreApplication>
#include <QDesktopServices>
#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollBar>
#include <QShortcut>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace coppice {
namespace {

constexpr int widestPicture = 740;

QDir manualFolder() {
    return {QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/coppice/manual")};
}

/// As GitHub makes one, since the pages are read there too.
QString anchorOf(const QString& heading) {
    return heading.toLower().remove(QRegularExpression(R"([^\w -])")).replace(' ', '-');
}

void dressTables(QTextDocument& document) {
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorderBrush(QColor(0x3b3f45));
            format.setCellPadding(5);
            format.setTopMargin(8);
            format.setBottomMargin(8);
            table->setFormat(format);
        }
    }
}

/// The text view itself would scale a picture coarsely.
void fitPicture(QTextDocument& document, const QString& name, double pixelRatio) {
    QImage picture(manualFolder().filePath(name));
    if (!picture.isNull()) {
        picture = picture.scaledToWidth(qRound(std::min(picture.width(), widestPicture) * pixelRatio),
                                        Qt::SmoothTransformation);
        picture.setDevicePixelRatio(pixelRatio);
        document.addResource(QTextDocument::ImageResource, name, picture);
    }
}

} // namespace

ManualWindow::ManualWindow(QWidget& parent) : QDialog(&parent), m_contents(new QListWidget), m_page(new QTextBrowser) {
    setWindowTitle(tr("The Coppice Manual"));
    resizeWithinScreen(*this, {1060, 800});
    auto* search = new QLineEdit;
    search->setObjectName("search");
    search->setPlaceholderText(tr("Find on this page"));
    search->setAccessibleName(search->placeholderText());
    m_contents->setObjectName("manualContents");
    m_contents->setAccessibleName(tr("Contents"));
    m_page->setObjectName("manualPage");
    m_page->setAccessibleName(windowTitle());
    m_page->setOpenLinks(false);
    m_page->setSearchPaths({manualFolder().path()});
    QWidget* side = stacked(search, m_contents);
    side->setFixedWidth(240);
    auto* box = new QVBoxLayout(this);
    box->setContentsMargins({});
    box->addWidget(sideBySide(side, m_page));

    listPages();
    connect(m_contents, &QListWidget::currentItemChanged, this,
            [this](const QListWidgetItem* item) { showPage(item->data(Qt::UserRole).toString()); });
    connect(m_page, &QTextBrowser::anchorClicked, this, &ManualWindow::follow);
    connect(m_page, &QTextBrowser::sourceChanged, this, &ManualWindow::dress);
    connect(search, &QLineEdit::returnPressed, this, [this, search] {
        if (!m_page->find(search->text())) {
            m_page->moveCursor(QTextCursor::Start);
            m_page->find(search->text());
        }
    });
    new QShortcut(QKeySequence::Find, this, [search] { search->setFocus(); });
    new QShortcut(QKeySequence::Back, this, [this] { m_page->backward(); });
    m_page->setFocus();
}

void ManualWindow::listPages() {
    const Result<std::string> index = readTextFile(manualFolder().filePath("README.md"));
    if (!index) {
        m_page->setPlainText(QString::fromStdString(index.error().message));
        return;
    }
    const QRegularExpression row(R"(^\| \[(.+?)\]\((\S+)\))", QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& page : row.globalMatch(QString::fromStdString(*index))) {
        (new QListWidgetItem(page.captured(1).remove('`'), m_contents))->setData(Qt::UserRole, page.captured(2));
    }
}

void ManualWindow::showPage(const QString& page) {
    m_page->setSource(QUrl(page), QTextDocument::MarkdownResource);
    show();
    activateWindow();
}

void ManualWindow::follow(const QUrl& link) {
    if (!link.isRelative()) {
        QDesktopServices::openUrl(link);
    } else if (link.path().isEmpty() || link.path().endsWith(".md")) {
        showPage(m_page->source().resolved(link).toString());
    }
}

void ManualWindow::dress(const QUrl& page) {
    QTextDocument& document = *m_page->document();
    document.setDocumentMargin(24);
    QTextBlock wanted;
    QTextCursor edit(&document);
    edit.beginEditBlock(); // One layout for all the changes.
    dressTables(document);
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        format.setLineHeight(3, QTextBlockFormat::LineDistanceHeight);
        if (format.headingLevel() > 0) {
            wanted = !wanted.isValid() && anchorOf(block.text()) == page.fragment() ? block : wanted;
            format.setTopMargin(20);
            format.setBottomMargin(8);
        }
        QTextCursor(block).setBlockFormat(format);
        for (const QTextLayout::FormatRange& range : block.textFormats()) {
            if (range.format.isImageFormat()) {
                fitPicture(document, range.format.toImageFormat().name(), devicePixelRatioF());
            }
        }
    }
    edit.endEditBlock();
    if (wanted.isValid()) {
        m_page->verticalScrollBar()->setValue(qRound(document.documentLayout()->blockBoundingRect(wanted).top()));
    }
    const QSignalBlocker quiet(m_contents);
    m_contents->setCurrentRow(
        m_contents->model()->match(m_contents->model()->index(0, 0), Qt::UserRole, page.fileName()).value(0).row());
}

} // namespace coppice
