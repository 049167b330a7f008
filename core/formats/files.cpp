#include "core/formats/files.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/try.h"

#include <QDateTime>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QStringDecoder>

using namespace Qt::StringLiterals;

#include <map>

namespace coppice {
namespace {

Error refusalAt(const std::string& source, const QString& text, qsizetype index, const std::string& cause) {
    return Error::badInput(cause).at(source + ':' + std::to_string(QStringView(text).left(index).count(u'\n') + 1));
}

} // namespace

std::string shownPath(const QString& path) {
    return QDir::toNativeSeparators(path).toStdString();
}

Error refusalOf(const QString& path, const std::string& cause) {
    return Error::badInput(cause).at(shownPath(path));
}

QFileInfoList newestFirst(const QFileInfoList& files) {
    std::multimap<QDateTime, QFileInfo, std::greater<>> byTime;
    for (const QFileInfo& file : files) {
        byTime.emplace(file.lastModified(), file);
    }
    QFileInfoList sorted;
    for (const auto& [time, file] : byTime) {
        sorted << file;
    }
    return sorted;
}

Result<QByteArray> readTextBytes(const QString& path) {
    const QFileInfo info(path);
    if (info.exists() && !info.isFile()) {
        return refusalOf(path, translate("coppice", "this is a folder or a device; name a file"));
    }
    if (static_cast<std::size_t>(info.size()) > limits::textFileBytes) {
        return refusalOf(path, fill(translate("coppice", "the file is larger than the limit of %1 MB"),
                                    {std::to_string(limits::textFileBytes >> 20U)}));
    }
    QFile file(path);
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError) {
        return refusalOf(path,
                         fill(translate("coppice", "cannot read the file: %1"), {file.errorString().toStdString()}));
    }
    return bytes;
}

Result<std::string> readTextFile(const QString& path) {
    const Result<QByteArray> bytes = readTextBytes(path);
    TRY(bytes);
    const QStringConverter::Encoding marked =
        QStringConverter::encodingForData(*bytes).value_or(QStringConverter::Utf8);
    const bool isUtf16 = marked == QStringConverter::Utf16LE || marked == QStringConverter::Utf16BE;
    QStringDecoder decoder(isUtf16 ? marked : QStringConverter::Utf8, QStringConverter::Flag::Stateless);
    QString text = decoder(*bytes);
    text.replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n').replace(QChar::Nbsp, u' ');
    if (decoder.hasError() || text.contains(QChar::Null)) {
        return refusalAt(shownPath(path), text,
                         text.indexOf(decoder.hasError() ? QChar::ReplacementCharacter : QChar::Null),
                         translate("coppice", "this is not UTF-8 text; save the file as UTF-8"));
    }
    if (text.endsWith(u'\x1a')) {
        text.chop(1); // The end-of-file mark of DOS tools.
    }
    TRY(checkMerged(text, shownPath(path)));
    return text.toStdString();
}

Status checkMerged(const QString& text, const std::string& source) {
    static const QRegularExpression marker(uR"(^(<{7} |={7}\r?$|>{7} ))"_s, QRegularExpression::MultilineOption);
    // A row of equals signs alone may underline a heading in a comment.
    if (!text.startsWith(u"<<<<<<< ") && !text.contains(u"\n<<<<<<< ") && !text.contains(u"\n>>>>>>> ")) {
        return {};
    }
    return refusalAt(source, text, text.indexOf(marker),
                     translate("coppice", "git has left a merge conflict here; keep one side, and delete the lines of "
                                          "<<<<<<<, ======= and >>>>>>>"));
}

} // namespace coppice
