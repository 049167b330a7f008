#include "core/export/models/engine_files.h"

#include "core/base/text.h"
#include "core/base/try.h"
#include "core/formats/files.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFile>
#include <QRegularExpression>

#include <algorithm>

namespace coppice {
namespace {

/// Shader functions in the shared form of wind_rules.glsl, in the engine's language.
std::string rulesFor(std::string_view engine, const std::string& path) {
    QString text = QString::fromStdString(embeddedText(path));
    text.remove(QRegularExpression(R"(\bRULE |(?<=\d)F\b)"));
    if (engine == "web") {
        // They go into a JavaScript template string, which a backtick in a comment would end.
        text.remove(QRegularExpression(R"(^ *//.*\n| *//.*)", QRegularExpression::MultilineOption));
    }
    if (engine == "unity" || engine == "unreal") {
        text.replace(QRegularExpression(R"(\bvec([234])\b)"), R"(float\1)");
        text.replace(QRegularExpression(R"(\bfract\b)"), "frac");
        text.replace(QRegularExpression(R"(\bmix\b)"), "lerp");
    }
    if (engine == "unreal") {
        // A Custom node is the body of a function, where functions can only be members. The types stay outside.
        const QString typeEnd = "\n};\n";
        const qsizetype lastType = text.lastIndexOf(typeEnd);
        text.insert(lastType < 0 ? 0 : lastType + typeEnd.size(), "\nstruct Rules {\n").append("};\n");
    }
    return text.toStdString();
}

std::string checksumLineOf(const std::string& name, std::string_view text) {
    const QByteArray sum =
        QCryptographicHash::hash(QByteArrayView(text.data(), std::ssize(text)), QCryptographicHash::Sha256);
    return fill("%1 An export renews this file until it is edited. Checksum: %2\n",
                {name.ends_with(".gd") || name.ends_with(".py") ? "#" : "//", sum.toHex().left(16).toStdString()});
}

/// Line ends do not count, since git may change them.
bool isEdited(const QString& path, const SideFile& fresh) {
    if (!QFileInfo(path).isFile()) {
        return false;
    }
    const Result<std::string> stored = readTextFile(path);
    if (!stored) {
        return true;
    }
    const std::string_view text = *stored;
    const std::size_t lastLine = text.rfind('\n', text.size() - 2) + 1;
    return text != fresh.text && text.substr(lastLine) != checksumLineOf(fresh.name, text.substr(0, lastLine));
}

} // namespace

std::vector<SideFile> engineFiles(std::string_view engine) {
    if (engine != "godot" && engine != "unity" && engine != "unreal" && engine != "web") {
        return {};
    }
    const std::string wind = rulesFor(engine, ":/core/weather/wind_rules.glsl");
    const std::string impostor = rulesFor(engine, ":/core/lod/impostor_rules.glsl");
    const QDir folder(":/resources/engines/" + QString::fromUtf8(engine));
    std::vector<SideFile> files;
    for (const QString& name : folder.entryList(QDir::Files, QDir::Name)) {
        files.push_back({name.toStdString(), embeddedText(folder.filePath(name).toStdString(),
                                                          {{"@WIND_RULES@", wind}, {"@IMPOSTOR_RULES@", impostor}})});
    }
    return files;
}

Status exportKit(std::string_view engine, const QDir& folder, ExportJob& job) {
    for (const SideFile& file : engineFiles(engine)) {
        const QString path = folder.filePath(QString::fromStdString(file.name));
        if (isEdited(path, file)) {
            job.note(
                std::array{fill(translate("coppice", "%1 has been edited, so it was kept; delete it to get a new one"),
                                {shownPath(path)})});
        } else if (!job.files.paths().contains(path)) { // Numbered variants share one kit.
            TRY(job.files.add(path, file.text + checksumLineOf(file.name, file.text)));
        }
    }
    return {};
}

std::string embeddedText(const std::string& path, const std::map<std::string_view, std::string_view>& values) {
    QFile file(QString::fromStdString(path));
    if (!file.open(QIODevice::ReadOnly)) {
        qFatal("%s is not built into the program", path.c_str());
    }
    const std::string source = file.readAll().toStdString();
    std::string text;
    for (std::string_view rest = source; !rest.empty();) {
        const auto match =
            std::ranges::find_if(values, [&](const auto& value) { return rest.starts_with(value.first); });
        const bool isPlaceholder = match != values.end();
        const std::size_t length = isPlaceholder ? match->first.size() : std::min(rest.find('@', 1), rest.size());
        text += isPlaceholder ? match->second : rest.substr(0, length);
        rest.remove_prefix(length);
    }
    return text;
}

} // namespace coppice
