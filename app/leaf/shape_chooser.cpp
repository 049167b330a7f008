#include "app/leaf/shape_chooser.h"

#include "core/plant/leaf/drawing.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>

namespace coppice {
namespace {

bool isChecked(const QListWidget& list, int row) {
    return list.item(row)->checkState() == Qt::Checked;
}

/// The drawing, with the list's checked shapes in green. A click checks or clears the shape under it.
class ShapeView final : public QWidget {
public:
    ShapeView(const Drawing& drawing, QListWidget& list) : m_list(list) {
        setObjectName("shapeView");
        setMinimumSize(440, 440);
        for (const DrawnShape& shape : drawing.shapes) {
            m_bounds |= m_paths.emplace_back(shape.path()).boundingRect();
            m_isFilled.push_back(shape.isFilled);
        }
        connect(&list, &QListWidget::itemChanged, this, qOverload<>(&QWidget::update));
        connect(&list, &QListWidget::currentRowChanged, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), palette().base());
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setTransform(toPixels());
        for (int i = 0; i < std::ssize(m_paths); ++i) {
            const bool isIn = isChecked(m_list, i);
            painter.setBrush(isIn && m_isFilled[i] ? QColor(0x6a, 0xa3, 0x52, 170) : Qt::transparent);
            painter.setPen(QPen(QColor(i == m_list.currentRow() ? 0xffb447 : (isIn ? 0xc9e8b8 : 0x6d737a)), 0));
            painter.drawPath(m_paths[i]);
        }
    }

    void mousePressEvent(QMouseEvent* event) override {
        const QRectF near = toPixels().inverted().mapRect(QRectF(event->position() - QPointF(3, 3), QSizeF(6, 6)));
        for (auto i = static_cast<int>(m_paths.size()); i-- > 0;) {
            if (m_paths[i].intersects(near) && (m_isFilled[i] || !m_paths[i].contains(near))) {
                m_list.item(i)->setCheckState(isChecked(m_list, i) ? Qt::Unchecked : Qt::Checked);
                m_list.setCurrentRow(i);
                return;
            }
        }
    }

private:
    [[nodiscard]] QTransform toPixels() const {
        const qreal scale =
            std::min((width() - 24) / (m_bounds.width() + 1e-9), (height() - 24) / (m_bounds.height() + 1e-9));
        return QTransform::fromTranslate(width() / 2.0, height() / 2.0)
            .scale(scale, scale)
            .translate(-m_bounds.center().x(), -m_bounds.center().y());
    }

    QListWidget& m_list;
    std::vector<QPainterPath> m_paths;
    std::vector<bool> m_isFilled;
    QRectF m_bounds;
};

} // namespace

std::optional<std::vector<bool>> chooseShapes(QWidget& parent, const Drawing& drawing, std::vector<bool> chosen) {
    QDialog dialog(&parent);
    dialog.setWindowTitle(QCoreApplication::translate("coppice", "Choose the Shapes"));
    auto* list = new QListWidget;
    list->setFixedWidth(200);
    list->setUniformItemSizes(true);
    for (std::size_t i = 0; i < chosen.size(); ++i) {
        auto* item =
            new QListWidgetItem(QString("%1  %2").arg(i + 1).arg(QString::fromStdString(drawing.shapes[i].name)), list);
        item->setCheckState(chosen[i] ? Qt::Checked : Qt::Unchecked);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    const auto addCheckAll = [&](const QString& text, Qt::CheckState state) {
        QObject::connect(buttons->addButton(text, QDialogButtonBox::ResetRole), &QPushButton::clicked, list,
                         [list, state] {
                             for (int row = 0; row < list->count(); ++row) {
                                 list->item(row)->setCheckState(state);
                             }
                         });
    };
    addCheckAll(QCoreApplication::translate("coppice", "&All"), Qt::Checked);
    addCheckAll(QCoreApplication::translate("coppice", "&None"), Qt::Unchecked);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* grid = new QGridLayout(&dialog);
    grid->addWidget(new QLabel(QCoreApplication::translate(
                        "coppice", "The green shapes make up the leaf. Click a shape to add it or leave it out.")),
                    0, 0, 1, 2);
    grid->addWidget(new ShapeView(drawing, *list), 1, 0);
    grid->addWidget(list, 1, 1);
    grid->addWidget(buttons, 2, 0, 1, 2);
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    for (int row = 0; row < list->count(); ++row) {
        chosen[row] = isChecked(*list, row);
    }
    return chosen;
}

} // namespace coppice
