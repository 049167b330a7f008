#pragma once

#include "app/window/workspace.h"

#include <functional>

namespace coppice {

/// The Play tab, which plays the document of the workspace that it is entered from.
class PlayWorkspace : public Workspace {
    Q_OBJECT

public:
    PlayWorkspace(const WindowFrame& windowFrame, std::function<EditingWorkspace&()> edited, QMenu& playMenu);

    [[nodiscard]] const char* manualPage() const override { return "play.md"; }
    void follow(Tab front) override;

private:
    void keepResult();

    std::function<EditingWorkspace&()> m_edited;
    PlayPage* m_page;
    QMetaObject::Connection m_watch; // On the document that is played.
};

} // namespace coppice
