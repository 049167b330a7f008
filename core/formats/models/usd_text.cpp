#include "core/formats/models/usd_text.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace coppice {

UsdText::UsdText(const WritePiece& write, const std::string& defaultPrim) : m_text(write) {
    m_text.add(fill("#usda 1.0\n(\n\tdefaultPrim = %1\n\tmetersPerUnit = 1\n\tupAxis = \"Y\"\n)\n\n",
                    {usdString(defaultPrim)}));
}

void UsdText::open(std::string_view type, const std::string& name, const std::vector<std::string>& schemas,
                   const std::vector<std::string>& metadata) {
    std::vector<std::string> lines = metadata;
    if (!schemas.empty()) {
        std::vector<std::string> quoted(schemas.size());
        std::ranges::transform(schemas, quoted.begin(), usdString);
        lines.push_back("prepend apiSchemas = [" + join(quoted) + "]");
    }
    const std::string within = "\n" + indent() + "\t";
    line(fill("def %1 %2%3", {type, usdString(name),
                              lines.empty() ? "" : " (" + within + join(lines, within) + "\n" + indent() + ")"}));
    line("{");
    m_depth += 1;
}

void UsdText::openBlock(const std::string& head) {
    line(head + " {");
    m_depth += 1;
}

void UsdText::close() {
    m_depth -= 1;
    line("}");
}

void UsdText::line(const std::string& text) {
    m_text.add(indent() + text + "\n");
}

std::string usdIdentifier(const std::string& name) {
    const QString word = QString::fromStdString(name).replace(QRegularExpression("[^A-Za-z0-9]+"), "_");
    return (word.isEmpty() || word[0].isDigit() ? '_' + word : word).toStdString();
}

std::string usdString(const std::string& text) {
    return '"' +
           QString::fromStdString(text).replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n").toStdString() +
           '"';
}

std::string usdAsset(const std::string& path) {
    return path.find('@') == std::string::npos
               ? "@./" + path + "@"
               : "@@@./" + QString::fromStdString(path).replace("@@@", "\\@@@").toStdString() + "@@@";
}

std::string usdTuple(std::initializer_list<float> numbers) {
    std::string text = "(";
    for (const float number : numbers) {
        text += (text.size() > 1 ? ", " : "") + formatNumber(number);
    }
    return text + ')';
}

std::string usdVector(const Vec3& vector) {
    return usdTuple({vector.x, vector.y, vector.z});
}

} // namespace coppice
