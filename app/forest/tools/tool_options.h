#pragma once

#include "app/forest/tools/forest_tool.h"

#include <QMap>
#include <QToolBar>

class QComboBox;
class QLabel;

namespace coppice {

class ValueEditor;
struct ParameterInfo;

/// The bar across the top of the tab, with the name and the settings of the tool in hand.
class ToolOptions : public QToolBar {
    Q_OBJECT

public:
    enum Option : std::uint8_t {
        Radius,
        Strength,
        Width,
        Ground,
        Layer,
        Density,
        Plant,
        ClassName,
        RiverWidth,
        Shortest,
        PlantCommands
    };

    explicit ToolOptions(ForestDocument& document);

    [[nodiscard]] const ToolSettings& settings() const { return m_settings; }
    void addCommand(Option option, QAction* command);
    void showOptions(const QString& title, const QList<Option>& options);
    void scaleRadius(float factor);
    void chooseMask(const std::string& mask);
    /// For the grounds' swatches.
    void showForest(const ForestAsset& forest);

signals:
    void changed();

private:
    void add(Option option, const char* name, const QString& label, QWidget* control, int width);
    ValueEditor* addNumber(Option option, const ParameterInfo& info, float& number);
    void followLayers();

    ForestDocument& m_document;
    ToolSettings m_settings;
    QLabel* m_title;
    QMultiMap<Option, QAction*> m_widgets;
    ValueEditor* m_radius = nullptr;
    ValueEditor* m_density = nullptr;
    QComboBox* m_grounds;
    QComboBox* m_layers;
    std::shared_ptr<const GroundTextures> m_textures;
    bool m_layerNeedsPaint = false;
};

} // namespace coppice
