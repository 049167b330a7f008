#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <map>
#include <string>

namespace coppice {

class LivePlant;
class Viewport;

/// Keeps a clock for each part that a script animates. An empty name means all of them.
class AnimationPlayer : public QObject {
    Q_OBJECT

public:
    AnimationPlayer(const LivePlant& plant, Viewport& viewport, QObject* parent);

    [[nodiscard]] bool isAnimated(const std::string& part) const;
    /// For all, whether any is.
    [[nodiscard]] bool isPlaying(const std::string& part) const;
    void setPlaying(const std::string& part, bool plays);
    void reset(const std::string& part);

signals:
    /// A part has started, stopped, come or gone.
    void changed();

private:
    struct Clock {
        float seconds = 0;
        float period = 1;
        bool plays = false;
    };

    void followPlant(bool isNewPlant);
    void advance();
    void show();

    const LivePlant& m_plant;
    Viewport& m_viewport;
    std::map<std::string, Clock> m_clocks;
    QTimer m_tick;
    QElapsedTimer m_sinceTick;
};

} // namespace coppice
