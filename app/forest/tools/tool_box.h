#pragma once

#include "app/forest/tools/tool_options.h"

class QActionGroup;

namespace coppice {

class CorrectionTool;
class ForestViewport;

/// The forest's tools, as a column of buttons that put one in the viewport's hand.
class ToolBox : public QToolBar {
    Q_OBJECT

public:
    ToolBox(ForestDocument& document, ForestViewport& viewport, ToolOptions& options);

    /// For a menu.
    [[nodiscard]] QList<QAction*> commands() const { return actions() + m_sizeCommands; }

    [[nodiscard]] const ToolSettings& settings() const { return m_options.settings(); }
    QAction* add(const char* name, const QString& text, const QKeySequence& key, std::unique_ptr<ForestTool> tool,
                 const QList<ToolOptions::Option>& options);
    /// Takes up the density brush, for a mask that rules read.
    void paintMask(const std::string& mask);

private:
    void addCommandsOf(CorrectionTool& tool);
    ForestViewport& m_viewport;
    ToolOptions& m_options;
    QActionGroup* m_choices;
    QList<QAction*> m_sizeCommands;
    std::vector<std::unique_ptr<ForestTool>> m_tools;
};

} // namespace coppice
