#pragma once

#include <QTimer>
#include <QWidget>

class QProgressBar;

namespace coppice {

/// A bar and a way out of a build, for the status bar. It shows only once the build has taken a while.
class BuildProgress : public QWidget {
    Q_OBJECT

public:
    BuildProgress();

    void setBusy(bool isBusy);
    /// From 0 to 1. Until it is given, the bar only shows that something goes on.
    void setShare(float share);

signals:
    void cancelled();

private:
    QProgressBar* m_bar;
    QTimer m_longWait;
};

} // namespace coppice
