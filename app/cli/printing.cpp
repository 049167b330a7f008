#include "app/cli/printing.h"

#include "core/base/text.h"

#include <QVariant>

#include <cmath>
#include <iomanip>
#include <iostream>

namespace coppice::cli {

double toThousandths(double number) {
    return std::round(number * 1000) / 1000;
}

double shortest(float number) {
    return QByteArray::fromStdString(formatNumber(number)).toDouble();
}

void printJson(const QJsonDocument& document) {
    std::cout << document.toJson().toStdString();
}

void printRow(const std::string& key, const std::string& value) {
    std::cout << std::left << std::setw(44) << key << ' ' << value << '\n';
}

QJsonObject jsonOf(const PassTimes& passes) {
    QJsonObject object;
    for (const auto& [name, milliseconds] : passes) {
        object[QString::fromStdString(name)] = toThousandths(milliseconds);
    }
    return object;
}

void printFigures(const QJsonObject& figures, bool asJson) {
    if (asJson) {
        printJson(QJsonDocument(figures));
        return;
    }
    for (const QString& key : figures.keys()) {
        if (!figures[key].isArray() && !figures[key].isObject()) {
            printRow(key.toStdString(), figures[key].toVariant().toString().toStdString());
        }
    }
}

} // namespace coppice::cli
