#pragma once

#include <QWidget>

class QComboBox;
class QLabel;

namespace coppice {

class ForestDocument;
class ForestViewport;
class LiveForest;
class NodeEditor;
class RuleLens;
class ToolBox;

/// The node editor, on the rules of the forest's current layer.
class RulesPanel : public QWidget {
    Q_OBJECT

public:
    /// Adds the probe to `tools`.
    RulesPanel(ForestDocument& document, LiveForest& live, ForestViewport& viewport, ToolBox& tools);
    ~RulesPanel() override;

    [[nodiscard]] QAction* showAction() const { return m_show; }
    [[nodiscard]] QAction* updateAction() const { return m_update; }

private:
    void fillBar(QAction* probe);
    void followDocument();
    void followForest();
    void listLayers();

    ForestDocument& m_document;
    LiveForest& m_live;
    NodeEditor* m_editor;
    RuleLens* m_lens;
    QComboBox* m_layers;
    QLabel* m_noLayer;
    QAction* m_show;
    QAction* m_update;
    QAction* m_manual;
    int m_layer = -1;
    std::string m_layerName;
};

} // namespace coppice
