# Half of the time that a file takes to compile goes to these. The lint reads each file without them, so it still
# finds a missing include. core goes without: at -O3, GCC 12 raises false warnings in a precompiled std::string.
set(core_headers <algorithm> <array> <cmath> <functional> <map> <memory> <numbers> <optional> <span> <string> <variant>
    <vector> <glm/geometric.hpp> <glm/gtc/quaternion.hpp> <glm/mat4x4.hpp> <QDir> <QImage>)
set(widget_headers ${core_headers} <QAction> <QApplication> <QBoxLayout> <QLabel> <QMainWindow> <QMenu> <QMouseEvent>
    <QPainter> <QTimer> <QUndoStack>)
