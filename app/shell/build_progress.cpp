#include "app/shell/build_progress.h"

#include <QHBoxLayout>
#include <QProgressBar>
#include <QToolButton>

namespace coppice {

BuildProgress::BuildProgress() : m_bar(new QProgressBar) {
    m_bar->setFixedSize(110, 8);
    m_bar->setTextVisible(false);
    auto* cancel = new QToolButton;
    cancel->setObjectName("cancel-build");
    cancel->setText(tr("Cancel"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(12);
    row->addWidget(m_bar);
    row->addWidget(cancel);
    // Or the status bar would grow when it shows, and the view above would be drawn anew.
    setFixedHeight(fontMetrics().height() + 2);
    cancel->setFixedHeight(height());
    row->insertStretch(0);

    m_longWait.setSingleShot(true);
    m_longWait.setInterval(400);
    connect(&m_longWait, &QTimer::timeout, this, &QWidget::show);
    connect(cancel, &QToolButton::clicked, this, &BuildProgress::cancelled);
    setBusy(false);
}

void BuildProgress::setBusy(bool isBusy) {
    m_bar->setRange(0, 0);
    if (isBusy) {
        m_longWait.start();
    } else {
        m_longWait.stop();
        hide();
    }
}

void BuildProgress::setShare(float share) {
    m_bar->setRange(0, 100);
    m_bar->setValue(qRound(100 * share));
}

} // namespace coppice
