#pragma once

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace coppice::cli {

double toThousandths(double number);
void printJson(const QJsonDocument& document);
void printRow(const std::string& key, const std::string& value);
/// Lists appear only in JSON.
void printFigures(const QJsonObject& figures, bool asJson);

} // namespace coppice::cli
