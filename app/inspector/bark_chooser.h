#pragma once

#include "app/documents/newest_job_thread.h"
#include "core/base/cancel.h"

#include <QPushButton>

class QListWidget;

namespace coppice {

class PlantDocument;

/// A button that drops down the presets' barks as swatches, and gives the plant the one that is clicked.
class BarkChooser : public QPushButton {
    Q_OBJECT

public:
    explicit BarkChooser(PlantDocument& document);
    ~BarkChooser() override;

private:
    void fill();

    QListWidget* m_list;
    CancelToken m_cancel;
    NewestJobThread m_thread;
};

} // namespace coppice
