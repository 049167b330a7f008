#include "app/inspector/parameter_row.h"

#include "app/inspector/value_editor.h"
#include "app/labels.h"
#include "app/theme.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace coppice {
namespace {

/// Hidden at first, but holding its place so that the columns line up.
QToolButton* smallButton(const char* name, QWidget* parent) {
    auto* button = new QToolButton(parent);
    button->setObjectName(name);
    button->setProperty("small", true);
    button->setIconSize({14, 14});
    button->setFixedSize(20, 20);
    QSizePolicy policy = button->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    button->setSizePolicy(policy);
    button->hide();
    return button;
}

} // namespace

ParameterRow::ParameterRow(const Parameter& parameter)
    : m_parameter(parameter), m_editor(ValueEditor::create(*parameter.info)), m_extra(smallButton("extra", this)),
      m_reset(smallButton("reset", this)) {
    const ParameterInfo& info = *parameter.info;
    setObjectName(QString::fromStdString(parameter.path));
    setToolTip(QString("<b>%1</b><br>%2<br><small><code>%3</code></small>")
                   .arg(translated(info.label).toHtmlEscaped(), translated(info.help).toHtmlEscaped(),
                        objectName().toHtmlEscaped()));
    auto* label = new QLabel(translated(info.label));
    label->setBuddy(m_editor);
    for (QWidget* control : m_editor->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (control->accessibleName().isEmpty()) {
            const QString use = control == m_editor->focusProxy() ? QString() : control->toolTip();
            control->setAccessibleName(use.isEmpty() ? label->text() : label->text() + ": " + use);
        }
    }
    label->setWordWrap(true);
    label->setFixedWidth(fontMetrics().horizontalAdvance('n') * 15);
    label->setIndent(info.role == ParameterInfo::Role::Main ? 0 : 12);
    label->setProperty("secondary", info.role != ParameterInfo::Role::Main);
    m_reset->setIcon(icon("reset"));
    m_reset->setToolTip(tr("Reset to the value that it had when opened"));
    m_reset->setAccessibleName(label->text() + ": " + m_reset->toolTip());

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 2, 2, 2);
    row->setSpacing(1);
    row->addWidget(label);
    row->addWidget(m_editor, 1);
    row->addWidget(m_extra);
    row->addWidget(m_reset);

    connect(m_editor, &ValueEditor::edited, this,
            [this](const Value& value) { emit edited(Parameter(m_parameter), value); });
    connect(m_editor, &ValueEditor::finished, this, &ParameterRow::finished);
    connect(m_reset, &QToolButton::clicked, this, [this] {
        emit edited(Parameter(m_parameter), Value(m_original));
        emit finished();
    });
}

void ParameterRow::showParameter(const Parameter& parameter, const Value& original) {
    m_parameter = parameter;
    m_original = original;
    m_editor->showValue(parameter.value);
    m_reset->setVisible(parameter.value != original);
    setEnabled(parameter.enabled);
}

QToolButton& ParameterRow::extraButton() {
    m_extra->show();
    return *m_extra;
}

} // namespace coppice
