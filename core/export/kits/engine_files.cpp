#include "core/export/kits/engine_files.h"

#include "core/base/text.h"
#include "core/base/try.h"
#include "core/formats/files.h"

#include <QCryptographicHash>
#include <QDir>
#include <QDirIterator>
#include <QFile>
#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace coppice {
namespace {

/// Shader functions in the shared form of wind_rules.glsl, in the engine's language.
std::string rulesFor(std::string_view engine, std::initializer_list<const char*> paths) {
    QString text;
    for (const char* path : paths) {
        text += QString::fromStdString(embeddedText(fill(":/core/%1.glsl", {path}))) + '\n';
    }
    text.remove(QRegularExpression(R"(\bRULE |(?<=\d)F\b)"));
    if (engine == "web") {
        // They go into a JavaScript template string, which a backtick in a comment would end.
        text.remove(QRegularExpression(R"(^ *//.*\n| *//.*)", QRegularExpression::MultilineOption));
    }
    if (engine == "unity" || engine == "unreal") {
        text.replace(QRegularExpression(R"(\bvec([234])\b)"), R"(float\1)");
        text.replace(QRegularExpression(R"(\bfract\b)"), "frac");
        text.replace(QRegularExpression(R"(\bmix\b)"), "lerp");
        // In HLSL a constant outside a function is a uniform.
        text.replace(QRegularExpression(R"(^const int (\w+) = (\d+);)", QRegularExpression::MultilineOption),
                     R"(#define \1 \2)");
    }
    if (engine == "unreal") {
        // A Custom node is the body of a function, where functions can only be members. The types stay outside.
        const QRegularExpression type(R"(^struct \w+ \{\n.*?^\};\n)",
                                      QRegularExpression::MultilineOption |
                                          QRegularExpression::DotMatchesEverythingOption);
        QString types;
        for (const QRegularExpressionMatch& found : type.globalMatch(text)) {
            types += found.captured() + '\n';
        }
        text = types + "struct Rules {\n" + text.remove(type) + "};\n";
    }
    return text.toStdString();
}

std::string checksumLineOf(const std::string& name, std::string_view text) {
    const QByteArray sum =
        QCryptographicHash::hash(QByteArrayView(text.data(), std::ssize(text)), QCryptographicHash::Sha256);
    const std::string words =
        "An export renews this file until it is edited. Checksum: " + sum.toHex().left(16).toStdString();
    return fill(name.ends_with(".html") ? "<!-- %1 -->\n"
                                        : (name.ends_with(".gd") || name.ends_with(".py") ? "# %1\n" : "// %1\n"),
                {words});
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

/// Those under `place` among the engines' resources.
std::vector<SideFile> filesUnder(const QString& place, std::string_view engine) {
    const std::string rules = rulesFor(engine, {"weather/wind_rules", "weather/season_rules", "lod/impostor_rules",
                                                "model/card_rules", "export/kits/kit_rules"});
    const std::string life = rulesFor(engine, {"export/kits/life_rules"});
    const std::string ground = rulesFor(engine, {"weather/season_rules", "weather/burn_rules", "terrain/noise_rules",
                                                 "terrain/ground_rules", "export/kits/terrain_rules"});
    const QDir folder(":/resources/engines/" + place + QString::fromUtf8(engine));
    std::vector<SideFile> files;
    for (QDirIterator each(folder.path(), QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
        const QString path = each.next();
        // Unity passes over a folder whose name ends so, and its installer takes the package from there.
        const QString name = folder.relativeFilePath(path).replace(QRegularExpression("^package/"), "Coppice~/");
        files.push_back({name.toStdString(), embeddedText(path.toStdString(), {{"@RULES@", rules},
                                                                               {"@LIFE@", life},
                                                                               {"@GROUND@", ground},
                                                                               {"@VERSION@", COPPICE_VERSION}})});
    }
    std::ranges::sort(files, {}, &SideFile::name);
    return files;
}

/// `model` tells one export from another.
Status addFiles(const std::vector<SideFile>& files, const QString& model, ExportJob& job) {
    const QDir folder = QFileInfo(model).dir();
    for (const SideFile& file : files) {
        const QString path = folder.filePath(QString::fromStdString(file.name));
        job.files.makeFolder(QFileInfo(path).path());
        if (file.name == "CoppiceInstaller.cs") { // Each folder's must have a name of its own, or a project with two
                                                  // would not compile.
            const QByteArray sum =
                QCryptographicHash::hash(QFileInfo(model).absoluteFilePath().toUtf8(), QCryptographicHash::Sha256);
            const QByteArray text = QByteArray::fromStdString(file.text).replace("@FOLDER@", sum.toHex().left(12));
            TRY(QFileInfo::exists(path) ? Status() : job.files.add(path, text.toStdString()));
        } else if (file.name.ends_with(".json") || file.name.ends_with(".asmdef")) { // They have no comments.
            TRY(job.files.add(path, file.text));
        } else if (isEdited(path, file)) {
            job.note(
                std::array{fill(translate("coppice", "%1 has been edited, so it was kept; delete it to get a new one"),
                                {shownPath(path)})});
        } else {
            TRY(job.files.add(path, file.text + checksumLineOf(file.name, file.text)));
        }
    }
    return {};
}

} // namespace

const char* kitOf(Profile profile) {
    constexpr std::array engines{"", "godot", "unity", "unreal", "web", "", "blender"};
    return engines[static_cast<std::size_t>(profile)];
}

std::vector<SideFile> engineFiles(std::string_view engine) {
    return engine.empty() ? std::vector<SideFile>() : filesUnder({}, engine);
}

Status exportKit(std::string_view engine, const QString& model, ExportJob& job) {
    return addFiles(engineFiles(engine), model, job);
}

Status exportForestKit(std::string_view engine, const QString& manifest, ExportJob& job) {
    return engine.empty() ? Status() : addFiles(filesUnder(u"forest/"_s, engine), manifest, job);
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
