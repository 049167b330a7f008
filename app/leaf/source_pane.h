#pragma once

#include "app/documents/newest_job_thread.h"
#include "core/plant/outlines/leaf_import.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QTabBar;

namespace coppice {

class PlantDocument;

/// The leaf's outlines as SVG or FXG text. Typing changes the leaf, and any other change to it rewrites the text.
class SourcePane : public QWidget {
    Q_OBJECT

public:
    explicit SourcePane(PlantDocument& document);
    ~SourcePane() override;

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void rewrite();
    void read();
    void receive(const Result<ImportedLeaf>& leaf);
    void showFault(const QString& fault);

    PlantDocument& m_document;
    QTabBar* m_format;
    QPlainTextEdit* m_text;
    QLabel* m_fault;
    std::vector<LeafOutline> m_shown; // What the text stood for when it was last sound.
    bool m_hasUnreadText = false;
    QTimer m_afterTyping;
    QTimer m_afterChange;
    CancelToken m_cancel;
    NewestJobThread m_thread;
};

} // namespace coppice
