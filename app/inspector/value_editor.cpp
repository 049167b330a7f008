#include "app/inspector/value_editor.h"

#include "app/inspector/curve_editor.h"
#include "app/inspector/number_editor.h"
#include "app/inspector/plant_chooser.h"
#include "app/labels.h"

#include "app/inspector/text_editors.h"
#include "core/plant/outlines/leaf_library.h"
#include <QAction>
#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QEvent>
#include <QHBoxLayout>
#include <QPushButton>

namespace coppice {
namespace {

class BooleanEditor final : public ValueEditor {
public:
    BooleanEditor() {
        arrange({m_box});
        connect(m_box, &QCheckBox::clicked, this, [this](bool checked) { commit(checked); });
    }
    void showValue(const Value& value) override { m_box->setChecked(std::get<bool>(value)); }

private:
    QCheckBox* m_box = new QCheckBox;
};

class ChoiceEditor final : public ValueEditor {
public:
    explicit ChoiceEditor(const ParameterInfo& info) {
        for (const Option& option : info.options) {
            m_list->addItem(translated(option.label));
        }
        m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        arrange({m_list});
        ignoreWheel(m_list);
        connect(m_list, &QComboBox::activated, this, [this](int index) { commit(index); });
    }
    void showValue(const Value& value) override { m_list->setCurrentIndex(std::get<int>(value)); }

private:
    QComboBox* m_list = new QComboBox;
};

/// The leaf library by name, under the plant's own leaf.
class OutlineChooser final : public ValueEditor {
public:
    OutlineChooser() {
        m_box->addItem(ValueEditor::tr("The plant's own leaf"), QString());
        for (const LibraryLeaf& leaf : libraryLeaves()) {
            m_box->addItem(leaf.name, leaf.name);
        }
        m_box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        ignoreWheel(m_box);
        arrange({m_box});
        connect(m_box, &QComboBox::activated, this, [this] { commit(m_box->currentData().toString().toStdString()); });
    }
    void showValue(const Value& value) override {
        const QString name = QString::fromStdString(std::get<std::string>(value));
        if (m_box->findData(name) < 0) {
            m_box->addItem(name, name);
        }
        m_box->setCurrentIndex(m_box->findData(name));
    }

private:
    QComboBox* m_box = new QComboBox;
};

/// A script needs more room than a row has, so this leads to its panel.
class ScriptButton final : public ValueEditor {
public:
    ScriptButton() {
        auto* button = new QPushButton(ValueEditor::tr("Edit…"));
        arrange({button});
        connect(button, &QPushButton::clicked, this, [this] {
            // The row is named by its path. A floating dock is a window of its own, inside the main one.
            const QString path = parentWidget()->objectName();
            for (const QObject* owner = this; owner != nullptr; owner = owner->parent()) {
                if (auto* show = owner->findChild<QAction*>(path.endsWith(".animation.script") ? "animation-script"
                                                                                               : "mesh-script")) {
                    show->trigger();
                    return;
                }
            }
        });
    }
    void showValue(const Value& /*value*/) override {}
};

/// A swatch that opens a picker. The plant follows the picker live, and cancelling puts the old colour back.
class ColorEditor final : public ValueEditor {
public:
    explicit ColorEditor(const ParameterInfo& info) {
        arrange({m_swatch});
        connect(m_swatch, &QPushButton::clicked, this, [this, &info] { pick(translated(info.label)); });
    }

    void showValue(const Value& value) override {
        const Color color = std::get<Color>(value);
        if (const QColor shown(color.red, color.green, color.blue); std::exchange(m_color, shown) == shown) {
            return; // A style sheet is slow to set.
        }
        m_swatch->setText(m_color.name());
        m_swatch->setStyleSheet(QString("QPushButton { background: %1; color: %2; border: 1px solid #15171a; "
                                        "border-radius: 3px; padding: 2px; }"
                                        "QPushButton:focus { border-color: white; }"
                                        "QPushButton:disabled { background: #303338; color: #6d737a; }")
                                    .arg(m_color.name(), qGray(m_color.rgb()) > 130 ? "black" : "white"));
    }

private:
    void pick(const QString& title) {
        auto* picker = new QColorDialog(m_color, this);
        picker->setWindowTitle(title);
        picker->setOption(QColorDialog::DontUseNativeDialog);
        picker->setAttribute(Qt::WA_DeleteOnClose);
        connect(picker, &QColorDialog::currentColorChanged, this,
                [this](const QColor& color) { emit edited(Color::fromHex(color.rgb())); });
        connect(picker, &QDialog::finished, this, [this, before = m_color](int outcome) {
            commit(Color::fromHex((outcome == QDialog::Accepted ? m_color : before).rgb()));
        });
        picker->open();
    }

    QPushButton* m_swatch = new QPushButton;
    QColor m_color;
};

} // namespace

ValueEditor* ValueEditor::create(const ParameterInfo& info) {
    switch (info.type) {
    case ParameterType::Boolean:
        return new BooleanEditor;
    case ParameterType::Choice:
        return new ChoiceEditor(info);
    case ParameterType::Color:
        return new ColorEditor(info);
    case ParameterType::Curve:
        return new CurveEditor(info);
    case ParameterType::Formula:
    case ParameterType::Text:
    case ParameterType::RandomState:
        return new TextEditor(info);
    case ParameterType::ImageFile:
    case ParameterType::SkyFile:
    case ParameterType::File:
    case ParameterType::TerrainFile:
        return new FileEditor(info);
    case ParameterType::Outline:
        return new OutlineChooser;
    case ParameterType::Script:
        return new ScriptButton;
    case ParameterType::Plant:
        return new PlantChooser;
    default:
        return new NumberEditor(info);
    }
}

void ValueEditor::commit(const Value& value) {
    emit edited(value);
    emit finished();
}

void ValueEditor::arrange(std::initializer_list<QWidget*> controls) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(6);
    for (QWidget* control : controls) {
        row->addWidget(control, row->isEmpty() ? 1 : 0);
    }
    setFocusProxy(*controls.begin());
}

void ValueEditor::ignoreWheel(QWidget* control) {
    control->setFocusPolicy(Qt::StrongFocus);
    control->installEventFilter(this);
}

bool ValueEditor::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Wheel) {
        event->ignore();
        return true;
    }
    return false;
}

} // namespace coppice
