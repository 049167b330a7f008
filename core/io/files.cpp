#include "core/io/files.h"

#include "core/base/limits.h"
#include "core/base/text.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

namespace coppice {
namespace {

std::string shown(const QString& path) {
    return QDir::toNativeSeparators(path).toStdString();
}

/// Latin-1, but for the punctuation and letters that Windows puts at 0x80 to 0x9F.
QString fromWindows1252(const QByteArray& bytes) {
    constexpr std::u16string_view extras = u"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
    QString text = QString::fromLatin1(bytes);
    for (QChar& letter : text) {
        if (letter.unicode() >= 0x80 && letter.unicode() < 0xA0) {
            letter = extras[letter.unicode() - 0x80U];
        }
    }
    return text;
}

QString decode(const QByteArray& bytes) {
    std::optional<QStringConverter::Encoding> encoding = QStringConverter::encodingForData(bytes);
    if (!encoding && bytes.size() >= 4 && (bytes[0] == 0) != (bytes[1] == 0)) {
        // With no byte order mark, the zero beside a first ASCII letter gives UTF-16 away.
        encoding = bytes[0] == 0 ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    }
    QStringDecoder decoder(encoding.value_or(QStringConverter::Utf8));
    const QString text = decoder(bytes);
    return decoder.hasError() && !encoding ? fromWindows1252(bytes) : text;
}

Error writeFailure(const QSaveFile& file) {
    const std::string cause = QFileInfo(file.fileName()).dir().exists()
                                  ? file.errorString().toStdString()
                                  : translate("coppice", "its folder does not exist");
    return Error::failure(fill(translate("coppice", "cannot write the file: %1"), {cause})).at(shown(file.fileName()));
}

} // namespace

Result<std::string> readTextFile(const QString& path) {
    const auto refusal = [&](const std::string& cause) { return Error::badInput(cause).at(shown(path)); };
    const QFileInfo info(path);
    if (info.exists() && !info.isFile()) {
        return refusal(translate("coppice", "this is a folder or a device; name a file"));
    }
    if (static_cast<std::size_t>(info.size()) > limits::textFileBytes) {
        return refusal(fill(translate("coppice", "the file is larger than the limit of %1 MB"),
                            {std::to_string(limits::textFileBytes >> 20U)}));
    }
    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError) {
        return refusal(fill(translate("coppice", "cannot read the file: %1"), {file.errorString().toStdString()}));
    }
    QString text = decode(bytes);
    text.replace(u"\r\n"_qs, u"\n"_qs).replace(u'\r', u'\n').replace(QChar::Nbsp, u' ');
    if (text.endsWith(u'\x1a')) {
        text.chop(1); // The end-of-file mark of DOS tools.
    }
    if (text.contains(QChar::Null)) {
        return refusal(translate("coppice", "this is not a text file"));
    }
    return text.toStdString();
}

FileBatch::FileBatch() = default;
FileBatch::~FileBatch() = default;

Status FileBatch::add(const OutputFile& output) {
    if (std::ranges::any_of(m_files, [&](const auto& file) { return file->fileName() == output.path; })) {
        return {};
    }
    QSaveFile& file = *m_files.emplace_back(std::make_unique<QSaveFile>(output.path));
    const auto size = static_cast<qint64>(output.bytes.size());
    return file.open(QIODevice::WriteOnly) && file.write(output.bytes.data(), size) == size && file.flush()
               ? Status()
               : writeFailure(file);
}

Status FileBatch::commit() {
    const auto failed = std::ranges::find_if(m_files, [](const auto& file) { return !file->commit(); });
    return failed == m_files.end() ? Status() : writeFailure(**failed);
}

Status writeFile(const QString& path, std::string_view bytes) {
    return writeFileInPieces(path, [bytes](const WritePiece& write) {
        write(bytes);
        return Status();
    });
}

Status writeFileInPieces(const QString& path, const std::function<Status(const WritePiece&)>& produce) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly)) {
        return writeFailure(file);
    }
    // After a failed write, QSaveFile refuses to commit.
    if (Status produced = produce([&](std::string_view piece) { file.write(piece.data(), std::ssize(piece)); });
        !produced) {
        return produced;
    }
    return file.flush() && file.commit() ? Status() : writeFailure(file);
}

} // namespace coppice
