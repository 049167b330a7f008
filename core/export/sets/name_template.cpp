#include "core/export/sets/name_template.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace coppice {

Result<std::string> fillName(const std::string& pattern, const NameValues& values) {
    const QString text = QString::fromStdString(pattern);
    std::string name;
    for (const QRegularExpressionMatch& piece :
         QRegularExpression(R"(\{([^{}]*)\}|([^{}/\\:*?"<>|\x00-\x1f]+)|[\s\S])").globalMatch(text)) {
        if (piece.hasCaptured(2)) {
            name += piece.captured().toStdString();
            continue;
        }
        if (!piece.hasCaptured(1)) {
            return Error::badInput(fill(translate("coppice", "a name cannot hold %1; leave it out"),
                                        {inQuotes(piece.captured().toStdString())}));
        }
        const auto value = values.find(piece.captured(1).trimmed().toLower().toStdString());
        if (value == values.end()) {
            std::vector<std::string> known(values.size());
            std::ranges::transform(values, known.begin(), [](const auto& entry) { return '{' + entry.first + '}'; });
            const std::string word = piece.captured().toStdString();
            return Error::badInput(
                fill(translate("coppice", "%1 stands for nothing here; %2"), {inQuotes(word), suggest(word, known)}));
        }
        name += value->second;
    }
    return name;
}

std::string asOneWord(const std::string& name) {
    QString word;
    for (const QString& part :
         QString::fromStdString(name).split(QRegularExpression("[^A-Za-z0-9]+"), Qt::SkipEmptyParts)) {
        word += part.left(1).toUpper() + part.mid(1);
    }
    return word.isEmpty() ? "Plant" : word.toStdString();
}

} // namespace coppice
