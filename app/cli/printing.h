#pragma once

#include "render/devices.h"
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace coppice::cli {

double toThousandths(double number);
/// A float as the double that has the same shortest digits, so that 0.1 does not print as 0.10000000149.
double shortest(float number);
void printJson(const QJsonDocument& document);
void printRow(const std::string& key, const std::string& value);
QJsonObject jsonOf(const PassTimes& passes);
/// Lists and objects appear only in JSON.
void printFigures(const QJsonObject& figures, bool asJson);

} // namespace coppice::cli
