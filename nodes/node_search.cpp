#include "nodes/node_search.h"

#include "nodes/node_style.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QScreen>
#include <QTreeWidget>
#include <QVBoxLayout>

#include <algorithm>

namespace coppice {
namespace {

QIcon swatchOf(NodeCategory category) {
    QPixmap swatch(32, 32);
    swatch.fill(Qt::transparent);
    QPainter painter(&swatch);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colorOf(category).lighter(135));
    painter.drawRoundedRect(QRectF(6, 6, 20, 20), 6, 6);
    painter.end();
    return swatch;
}

} // namespace

NodeSearch::NodeSearch(QWidget& parent, const std::optional<LinkEnd>& end, Take take)
    : QFrame(&parent, Qt::Popup), m_take(std::move(take)), m_text(new QLineEdit), m_list(new QTreeWidget),
      m_help(new QLabel) {
    setAttribute(Qt::WA_DeleteOnClose);
    for (const NodeType& type : nodeTypes()) {
        addEntries(type, end);
    }
    m_text->setPlaceholderText(tr("Search for a node"));
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setMouseTracking(true);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_help->setWordWrap(true);
    m_help->setAlignment(Qt::AlignTop);
    m_help->setProperty("secondary", true);
    m_help->setFixedHeight(fontMetrics().lineSpacing() * 4);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 8, 8, 8);
    column->addWidget(m_text);
    column->addWidget(m_list);
    column->addWidget(m_help);
    resize(fontMetrics().height() * 23, fontMetrics().height() * 26);

    connect(m_text, &QLineEdit::textChanged, this, &NodeSearch::filter);
    connect(m_list, &QTreeWidget::itemClicked, this, &NodeSearch::choose);
    connect(m_list, &QTreeWidget::itemEntered, this, [this](QTreeWidgetItem* item) { m_list->setCurrentItem(item); });
    connect(m_list, &QTreeWidget::currentItemChanged, this, [this] {
        m_help->setText(current() != nullptr ? catalogueText(current()->type->help) : tr("No node matches."));
    });
    filter();
}

void NodeSearch::addEntries(const NodeType& type, const std::optional<LinkEnd>& end) {
    const auto suits = [&](const Socket& socket) { return end->suits(socket); };
    if (end && std::ranges::none_of(end->isOutput ? type.inputs : type.outputs, suits)) {
        return;
    }
    m_entries.push_back({&type});
    if (const NodeSetting* operation = type.setting("operator")) {
        for (int i = 0; i < std::ssize(operation->info.options); ++i) {
            m_entries.push_back({&type, catalogueText(operation->info.options[i].label), i});
        }
    }
    for (const Socket& output : type.outputs) {
        const bool isNamedAlready = type.outputs.size() == 1 || std::string_view(output.label) == type.label;
        if (!isNamedAlready && (!end || (!end->isOutput && suits(output)))) {
            m_entries.push_back({&type, catalogueText(output.label), std::nullopt, &output});
        }
    }
}

void NodeSearch::filter() {
    const QString wanted = m_text->text().simplified();
    const auto rankOf = [&](const Entry& entry) -> std::optional<int> {
        const bool isType = entry.detail.isEmpty();
        const QString name = isType ? catalogueText(entry.type->label) : entry.detail;
        if (name.contains(wanted, Qt::CaseInsensitive) && (isType || !wanted.isEmpty())) {
            return (name.startsWith(wanted, Qt::CaseInsensitive) ? 0 : 2) + (isType ? 0 : 1);
        }
        const QString about = catalogueText(entry.type->help) + catalogueText(labelOf(entry.type->category));
        return isType && about.contains(wanted, Qt::CaseInsensitive) ? std::optional(4) : std::nullopt;
    };
    std::multimap<int, int> found;
    for (int i = 0; i < std::ssize(m_entries); ++i) {
        if (const std::optional<int> rank = rankOf(m_entries[i])) {
            found.emplace(*rank, i);
        }
    }
    m_list->clear();
    for (const auto& [rank, index] : found) {
        const Entry& entry = m_entries[index];
        const QString name = catalogueText(entry.type->label);
        auto* item = new QTreeWidgetItem(m_list, {entry.detail.isEmpty() ? name : name + " › " + entry.detail,
                                                  catalogueText(labelOf(entry.type->category))});
        item->setIcon(0, swatchOf(entry.type->category));
        item->setData(0, Qt::UserRole, index);
        item->setForeground(1, nodeColors::faintText);
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
}

const NodeSearch::Entry* NodeSearch::current() const {
    const QTreeWidgetItem* item = m_list->currentItem();
    return item != nullptr ? &m_entries[item->data(0, Qt::UserRole).toInt()] : nullptr;
}

void NodeSearch::choose() {
    if (const Entry* entry = current()) {
        RuleNode node = makeNode(*entry->type);
        if (entry->operation) {
            node.values.at("operator") = *entry->operation;
        }
        close();
        m_take(node, entry->output);
    }
}

void NodeSearch::popUp(QPoint onScreen) {
    const QRect room = parentWidget()->screen()->availableGeometry();
    move(std::max(std::min(onScreen.x() - 30, room.right() - width()), room.left()),
         std::max(std::min(onScreen.y() - 20, room.bottom() - height()), room.top()));
    show();
    m_text->setFocus();
}

void NodeSearch::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        choose();
    } else if (const int count = m_list->topLevelItemCount();
               count > 0 && (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)) {
        const int step = event->key() == Qt::Key_Up ? count - 1 : 1;
        m_list->setCurrentItem(m_list->topLevelItem((m_list->currentIndex().row() + step) % count));
    } else {
        QFrame::keyPressEvent(event);
    }
}

} // namespace coppice
