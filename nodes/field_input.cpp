#include "nodes/field_input.h"

#include "core/forest/rules/graph_editing.h"
#include "nodes/node_style.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>

#include <utility>

namespace coppice {
namespace {

void addChoice(QMenu& menu, QString text, bool isPresent, const std::function<void()>& choose) {
    QAction* action = menu.addAction(text.replace("&", "&&"), &menu, choose);
    action->setCheckable(isPresent);
    action->setChecked(isPresent);
}

} // namespace

FieldInput::FieldInput(QWidget& canvas, GraphModel& model, const QTransform& pixelsFromGraph, GraphHost host)
    : QObject(&canvas), m_canvas(canvas), m_model(model), m_pixelsFromGraph(pixelsFromGraph), m_host(std::move(host)),
      m_line(new QLineEdit(&canvas)) {
    m_line->setObjectName("nodeLine");
    m_line->setMaxLength(200);
    m_line->setContextMenuPolicy(Qt::NoContextMenu);
    m_line->hide();
    m_line->installEventFilter(this);
    connect(&model, &GraphModel::interrupted, this, &FieldInput::discard);
}

void FieldInput::set(const NodeField& field, const Value& value) {
    m_model.edit(field.title(), [&](RuleGraph& graph) { field.set(graph, value); });
}

void FieldInput::activate(const NodeField& field) {
    const RuleNode& node = *findNode(m_model.graph(), field.node);
    if (field.row.kind == NodeRow::Kind::PaintMask) {
        if (const std::string mask = settingOf<std::string>(node, "mask"); !mask.empty()) {
            m_model.mark([&](GraphMarks& marks) { marks.watched = {field.node, typeOf(node).outputs.front().key}; });
            m_host.paintMask(mask);
        } else {
            emit m_model.refused(tr("Name the mask first"));
        }
    } else if (field.row.kind == NodeRow::Kind::RemoveKnot && node.curve.size() <= 1) {
        emit m_model.refused(tr("A curve needs one point at least"));
    } else if (field.row.kind == NodeRow::Kind::RemoveKnot) {
        m_model.edit(tr("Remove a Point"), [&](RuleGraph& graph) {
            std::vector<CurveKnot>& knots = findNode(graph, field.node)->curve;
            knots.erase(knots.begin() + static_cast<std::ptrdiff_t>(field.knot));
        });
    } else if (field.info().type == ParameterType::Boolean) {
        set(field, !std::get<bool>(field.valueIn(node)));
    } else {
        offer(field);
    }
}

void FieldInput::offer(const NodeField& field) {
    const ParameterInfo& info = field.info();
    const Value present = field.valueIn(*findNode(m_model.graph(), field.node));
    m_menu = new QMenu(&m_canvas);
    m_menu->setAttribute(Qt::WA_DeleteOnClose);
    if (info.type == ParameterType::Choice) {
        for (int i = 0; i < std::ssize(info.options); ++i) {
            addChoice(*m_menu, catalogueText(info.options[i].label), present == Value(i),
                      [this, field, i] { set(field, i); });
        }
    } else if (info.type == ParameterType::ImageFile) {
        m_menu->addAction(tr("Choose an Image…"), this, [this, field] {
            if (const std::string path = m_host.chooseImage(); !path.empty()) {
                set(field, path);
            }
        });
        m_menu->addAction(tr("None"), this, [this, field] { set(field, std::string()); });
    } else {
        offerNames(*m_menu, field, std::get<std::string>(present));
    }
    const QRect rect = m_pixelsFromGraph.mapRect(field.row.rect).toRect();
    m_menu->setMinimumWidth(rect.width());
    m_menu->popup(m_canvas.mapToGlobal(rect.bottomLeft() + QPoint(0, 2)));
}

void FieldInput::offerNames(QMenu& menu, const NodeField& field, const std::string& present) {
    const Named kind = field.row.setting->names;
    std::vector<std::string> names = m_host.names(kind);
    if (kind != Named::Ground && kind != Named::MaskImage) {
        names.insert(names.begin(), "");
    }
    for (const std::string& name : names) {
        addChoice(menu, name.empty() ? tr("Any") : QString::fromStdString(name), name == present,
                  [this, field, name] { set(field, name); });
    }
    menu.addSeparator();
    menu.addAction(tr("Type a Name…"), this, [this, field] { type(field); });
}

void FieldInput::type(const NodeField& field) {
    const Value present = field.valueIn(*findNode(m_model.graph(), field.node));
    const std::string* name = std::get_if<std::string>(&present);
    ask(field.row.rect, QString::fromStdString(name != nullptr ? *name : formatValue(field.info(), present)),
        [this, field](const QString& text) {
            if (const Result<Value> value = parseValue(field.info(), text.toStdString())) {
                set(field, *value);
            } else {
                emit m_model.refused(QString::fromStdString(value.error().message));
            }
        });
}

void FieldInput::rename() {
    const GraphSelection& selection = m_model.selection();
    if (!selection.frames.empty()) {
        const std::size_t index = *selection.frames.begin();
        const RuleFrame& frame = m_model.graph().frames[index];
        ask(titleRectOf(frame).adjusted(10, 4, -10, -2), QString::fromStdString(frame.label),
            [this, index](const QString& text) {
                m_model.edit(tr("Rename a Frame"),
                             [&](RuleGraph& graph) { graph.frames[index].label = text.toStdString(); });
            });
    } else if (!selection.nodes.empty()) {
        const NodeBox& box = *m_model.layout().boxOf(*selection.nodes.begin());
        ask(box.header(), QString::fromStdString(titleOf(*box.node)),
            [this, id = box.node->id, plain = catalogueText(box.type->label)](const QString& text) {
                m_model.edit(tr("Rename a Node"), [&](RuleGraph& graph) {
                    findNode(graph, id)->label = text == plain ? std::string() : text.toStdString();
                });
            });
    }
}

void FieldInput::ask(const QRectF& rect, const QString& text, Take take) {
    close();
    m_take = std::move(take);
    QRect place = m_pixelsFromGraph.mapRect(rect).toRect();
    const QPoint middle = place.center();
    place.setSize(place.size().expandedTo({80, m_line->fontMetrics().height() + 4}));
    place.moveCenter(middle);
    place.moveTo(std::max(std::min(place.x(), m_canvas.width() - place.width()), 0),
                 std::max(std::min(place.y(), m_canvas.height() - place.height()), 0));
    m_line->setGeometry(place);
    m_line->setText(text);
    m_line->selectAll();
    m_line->show();
    m_line->setFocus();
}

void FieldInput::close() {
    if (const Take take = m_take) {
        discard();
        take(m_line->text().simplified());
    }
}

void FieldInput::discard() {
    m_take = {};
    if (m_canvas.focusWidget() == m_line && m_line->hasFocus()) {
        m_canvas.setFocus();
    }
    m_line->hide();
    if (m_menu != nullptr) {
        m_menu->close();
    }
}

bool FieldInput::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Escape) {
        discard();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Tab) {
        close();
    } else {
        if (event->type() == QEvent::FocusOut && static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason &&
            static_cast<QFocusEvent*>(event)->reason() != Qt::ActiveWindowFocusReason) {
            close();
        }
        return false;
    }
    return true;
}

} // namespace coppice
