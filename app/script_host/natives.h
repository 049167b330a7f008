#pragma once

#include "core/base/carry_random.h"

#include <QObject>
#include <QVariant>

namespace coppice {

/// What the scripts' library asks of C++. Scripts themselves never see this object. Geometry passes as the bytes of
/// floats: eight to a vertex, with v running up as in three.js.
class Natives : public QObject {
    Q_OBJECT

public:
    CarryRandom random;

    Q_INVOKABLE double draw() { return random.unit(); }
    /// `numbers` are the arguments of three.js's constructor. A lathe's points follow its own.
    Q_INVOKABLE QVariantMap shape(const QString& kind, const QList<double>& numbers);
    Q_INVOKABLE QByteArray smoothed(const QByteArray& vertices, const QByteArray& indices);
    /// The first outline of FXG path data, with its holes.
    Q_INVOKABLE QVariantMap outlineOfPath(const QString& data, double quality, double bisection);
    /// One of the built-in library, 1 long. Empty if it has none of that name.
    Q_INVOKABLE QVariantMap outlineNamed(const QString& name, double bisection);
    /// Each subpath as x, y, x, y and so on.
    Q_INVOKABLE QVariantList pointsOfPath(const QString& data, double quality);
    /// Of the three.js that exported pages hold.
    Q_INVOKABLE static QString threeSource();

private:
    void refuse(const std::string& cause);
};

} // namespace coppice
