#pragma once

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QScrollArea;
class QTabBar;

namespace coppice {

class MixEditor;
class ParameterPanel;
class PlantDocument;
class TexturePreview;
struct MaterialId;
struct Parameter;
struct PlantAsset;

/// The plant's main controls on top, and below them one page of the rest, or whatever a search finds.
class PlantInspector : public QWidget {
    Q_OBJECT

public:
    enum Page : int { ShapePage, BarkPage, LeafPage, TwigPage, YearPage, PartPage };

    explicit PlantInspector(PlantDocument& document);

    void turnTo(Page page);

    /// Follows the selection in the list of parts. `bringForward` also turns to the part's page.
    void setPart(const QString& name, bool bringForward);
    /// Turns to a page that shows a material of that kind.
    void showMaterial(MaterialId material);
    void showTextures(const PlantAsset& asset);
    void focusSearch();
    /// Puts `card` above the pages.
    void addCard(QWidget* card);
    /// The leaf editor has previews of its own, and needs no button that leads to it.
    void setLeafEditorShown(bool isShown);

signals:
    void leafEditorWanted();

private:
    void refresh();
    void refreshMaterialChoice(bool isSearching);
    /// The material that the page in front is about, if it is about one.
    [[nodiscard]] MaterialId materialOfPage() const;
    [[nodiscard]] bool isOnPage(const Parameter& parameter, const QString& part) const;

    PlantDocument& m_document;
    QString m_part;
    bool m_leafEditorIsShown = false;
    ParameterPanel* m_essentials;
    QLabel* m_sizes;
    QLineEdit* m_search;
    QTabBar* m_pages;
    QComboBox* m_material;
    MixEditor* m_mix;
    TexturePreview* m_preview;
    QPushButton* m_drawLeaf;
    QPushButton* m_chooseBark;
    QLabel* m_emptyNote;
    ParameterPanel* m_details;
    QScrollArea* m_scroller;
};

} // namespace coppice
