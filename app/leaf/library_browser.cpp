#include "app/leaf/library_browser.h"

#include "app/language.h"
#include "app/leaf/leaf_picture.h"
#include "app/theme.h"
#include "core/plant/outlines/leaf_import.h"
#include "core/plant/outlines/leaf_library.h"
#include "core/plant/spec/plant_spec.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QToolBar>
#include <QVBoxLayout>

namespace coppice {
namespace {

constexpr int pathRole = Qt::UserRole;
constexpr int groupRole = Qt::UserRole + 1;
constexpr int thumbnailSide = 64;

/// Null if the file is no leaf. Choosing it then says why.
QImage thumbnailOf(const LibraryLeaf& entry, const CancelToken& cancel) {
    FoliageMaterial foliage;
    foliage.leaf.color = Color::fromHex(entry.group == "petals" ? 0xe6bccb : 0x5f8f3c);
    foliage.leaf.veinColor = entry.group == "petals" ? Color::fromHex(0xd593ab) : foliage.leaf.veinColor;
    const Result<ImportedLeaf> leaf = importLeafFiles({entry.path}, cancel);
    if (!leaf || !adoptLeaf(foliage, *leaf)) {
        return {};
    }
    foliage.leaf.stalk = std::min(foliage.leaf.stalk, 0.25F);
    const QImage picture = pictureOfLeaf(foliage.leaf, 2 * thumbnailSide).image;
    QImage square(2 * thumbnailSide, 2 * thumbnailSide, QImage::Format_ARGB32_Premultiplied);
    square.fill(Qt::transparent);
    QPainter(&square).drawImage(square.rect().center() - picture.rect().center(), picture);
    return square;
}

} // namespace

LibraryBrowser::LibraryBrowser(const QList<QAction*>& actions) : m_search(new QLineEdit), m_list(new QListWidget) {
    m_search->setObjectName("librarySearch");
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_search->addAction(icon("search"), QLineEdit::LeadingPosition);
    m_list->setObjectName("library");
    m_list->setAccessibleName(tr("Leaf library"));
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setSelectionMode(QAbstractItemView::NoSelection); // The leaf may be edited or undone at once.
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setIconSize({thumbnailSide, thumbnailSide});
    m_list->installEventFilter(this);
    auto* bar = new QToolBar;
    bar->setIconSize({16, 16});
    bar->addWidget(m_search);
    bar->addActions(actions);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(bar);
    column->addWidget(m_list);
    connect(m_search, &QLineEdit::textChanged, this, &LibraryBrowser::filter);
    connect(m_list, &QListWidget::itemClicked, this,
            [this](const QListWidgetItem* item) { emit leafChosen(item->data(pathRole).toString()); });
}

LibraryBrowser::~LibraryBrowser() {
    m_cancel.cancel();
}

void LibraryBrowser::reload() {
    std::exchange(m_cancel, {}).cancel();
    m_list->clear();
    const std::vector<LibraryLeaf> leaves = libraryLeaves();
    for (const LibraryLeaf& leaf : leaves) {
        const QString title = titleOf(leaf.name);
        auto* item = new QListWidgetItem(title, m_list);
        item->setData(pathRole, leaf.path);
        item->setData(groupRole,
                      leaf.group == "petals" ? tr("petals") : (leaf.group == "yours" ? tr("yours") : tr("leaves")));
        item->setToolTip(title.toHtmlEscaped());
        item->setTextAlignment(Qt::AlignHCenter | Qt::AlignBottom);
        item->setSizeHint({thumbnailSide + 14, thumbnailSide + fontMetrics().height() + 14});
    }
    filter();
    m_thread.post([this, leaves, cancel = m_cancel] {
        for (auto leaf = leaves.begin(); leaf != leaves.end() && !cancel.isCancelled(); ++leaf) {
            QMetaObject::invokeMethod(this, [this, path = leaf->path, thumbnail = thumbnailOf(*leaf, cancel)] {
                showThumbnail(path, thumbnail);
            });
        }
    });
}

void LibraryBrowser::showThumbnail(const QString& path, const QImage& thumbnail) {
    for (int row = 0; row < m_list->count(); ++row) {
        if (m_list->item(row)->data(pathRole) == path) {

            m_list->item(row)->setIcon(thumbnail.isNull() ? icon("hidden") : QIcon(QPixmap::fromImage(thumbnail)));
        }
    }
}

void LibraryBrowser::filter() {
    for (int row = 0; row < m_list->count(); ++row) {
        QListWidgetItem& item = *m_list->item(row);
        item.setHidden(!(item.text() + ' ' + item.data(groupRole).toString())
                            .contains(m_search->text().trimmed(), Qt::CaseInsensitive));
    }
}

void LibraryBrowser::showEvent(QShowEvent* /*event*/) {
    if (m_list->count() != std::ssize(libraryLeaves())) {
        reload();
    }
}

bool LibraryBrowser::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    const bool chooses =
        (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) && m_list->currentItem() != nullptr;
    if (chooses) {
        emit leafChosen(m_list->currentItem()->data(pathRole).toString());
    }
    return chooses;
}

} // namespace coppice
