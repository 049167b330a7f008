#include "core/formats/xml_reader.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/try.h"
#include "core/formats/files.h"

#include <QCoreApplication>
#include <QHash>
#include <QStringDecoder>
#include <QXmlStreamReader>

#include <zlib.h>

#include <algorithm>
#include <functional>

namespace coppice {
namespace {

/// Works out how long a text would be with its entities expanded, without expanding them.
class EntitySizes {
public:
    explicit EntitySizes(const QXmlStreamEntityDeclarations& declarations) {
        for (const QXmlStreamEntityDeclaration& entity : declarations) {
            m_values[entity.name().toString()] += entity.value();
        }
    }

    double expanded(QStringView text, int depth = 0) {
        auto size = static_cast<double>(text.size());
        for (qsizetype at = text.indexOf(u'&'); at >= 0; at = text.indexOf(u'&', at + 1)) {
            qsizetype end = at + 1;
            while (end < text.size() && text[end] != u';' && text[end] != u'&' && !text[end].isSpace()) {
                ++end;
            }
            const QString name = text.mid(at + 1, end - at - 1).toString();
            if (m_values.contains(name) && !m_sizes.contains(name)) {
                m_sizes[name] = endless; // What an entity that holds itself comes to.
                const double own = depth < limits::textNesting ? expanded(m_values.value(name), depth + 1) : endless;
                m_sizes[name] = own;
            }
            size += m_sizes.value(name);
        }
        return std::min(size, endless);
    }

private:
    static constexpr double endless = 1e18;
    QHash<QString, QString> m_values;
    QHash<QString, double> m_sizes;
};

std::string causeOf(const QXmlStreamReader& reader) {
    if (reader.error() == QXmlStreamReader::CustomError) {
        return reader.errorString().toStdString();
    }
    if (reader.error() == QXmlStreamReader::PrematureEndOfDocumentError) {
        return translate("coppice", "the file ends too soon, and may have been cut short; save it again");
    }
    // Qt has no code for these two, only a text.
    const auto inQtsWords = [](const char* text) { return QCoreApplication::translate("QXmlStream", text); };
    const QString badBytes = inQtsWords("Encountered incorrectly encoded content.");
    const QString badName = inQtsWords("Encoding %1 is unsupported");
    const QString said = reader.errorString();
    if (said == badBytes || (said.startsWith(badName.section("%1", 0, 0)) && said.endsWith(badName.section("%1", 1)))) {
        return translate("coppice", "this is not UTF-8 text; save the file as UTF-8");
    }
    return fill(translate("coppice", "this is not valid XML (%1); check its tags and quotes"),
                {reader.errorString().toStdString()});
}

/// XML allows nothing before its declaration, but pasted text often has a blank line there. Gives the bytes and the
/// lines to skip.
std::pair<qsizetype, qsizetype> leadingSpaceOf(std::string_view text) {
    const std::string_view space = text.substr(0, text.find_first_not_of(" \t\r\n"));
    return {std::ssize(space), std::ranges::count(space, '\n')};
}

struct XmlInput {
    QXmlStreamReader& reader;
    /// All of the text, for counting its references to entities.
    std::function<QString(const QString& declaredEncoding)> letters;
    std::string source;
    qsizetype skippedLines;
    bool isEmpty;
};

pugi::xml_node appendElement(pugi::xml_node parent, QStringView name, const QXmlStreamAttributes& attributes,
                             qint64 line) {
    pugi::xml_node element = parent.append_child(name.toUtf8().constData());
    // pugixml keeps places only for text that it has parsed itself.
    element.append_child(pugi::node_comment).set_value(std::to_string(line).c_str());
    for (const QXmlStreamAttribute& attribute : attributes) {
        element.append_attribute(attribute.qualifiedName().toUtf8().constData()) =
            attribute.value().toUtf8().constData();
    }
    return element;
}

Status readElements(const XmlInput& input, const CancelToken& cancel, pugi::xml_document& document) {
    QXmlStreamReader& reader = input.reader;
    reader.setNamespaceProcessing(false); // Flash writes prefixes that it never declares.
    reader.setEntityExpansionLimit(static_cast<int>(limits::textFileBytes));
    const auto refuse = [&](const std::string& pattern, std::size_t limit) {
        reader.raiseError(QString::fromStdString(fill(pattern, {std::to_string(limit)})));
    };
    pugi::xml_node open = document;
    std::vector<std::string> texts; // Of the open elements, outermost first.
    std::size_t elements = 0;
    QString ownPrefix;
    QString encoding;
    while (!reader.atEnd() && !cancel.isCancelled()) {
        const QXmlStreamReader::TokenType token = reader.readNext();
        if (token == QXmlStreamReader::StartDocument) {
            encoding = reader.documentEncoding().toString();
        } else if (token == QXmlStreamReader::DTD &&
                   EntitySizes(reader.entityDeclarations()).expanded(input.letters(encoding)) > limits::textFileBytes) {
            refuse(translate("coppice", "with its entities expanded, the file passes the limit of %1 MB"),
                   limits::textFileBytes >> 20U);
        } else if (token == QXmlStreamReader::StartElement && texts.size() >= limits::textNesting) {
            refuse(translate("coppice", "elements are nested deeper than the limit of %1"), limits::textNesting);
        } else if (token == QXmlStreamReader::StartElement && elements >= limits::textValues) {
            refuse(translate("coppice", "the file passes the limit of %1 elements"), limits::textValues);
        } else if (token == QXmlStreamReader::StartElement) {
            const QStringView name = reader.qualifiedName();
            ownPrefix = elements == 0 ? name.left(name.indexOf(u':') + 1).toString() : ownPrefix;
            open = appendElement(open, name.mid(name.startsWith(ownPrefix) ? ownPrefix.size() : 0), reader.attributes(),
                                 reader.lineNumber() + input.skippedLines);
            texts.emplace_back();
            ++elements;
        } else if (token == QXmlStreamReader::EndElement) {
            if (!texts.back().empty()) {
                open.text() = texts.back().c_str();
            }
            texts.pop_back();
            open = open.parent();
        } else if (token == QXmlStreamReader::Characters && !texts.empty() && !reader.isWhitespace()) {
            texts.back() += reader.text().toUtf8().toStdString();
        }
    }
    if (cancel.isCancelled()) {
        return Error::cancelled();
    }
    if (reader.hasError() || elements == 0) {
        const std::string cause = input.isEmpty ? translate("coppice", "the file is empty") : causeOf(reader);
        return Error::badInput(cause).at(input.source + ":" + std::to_string(reader.lineNumber() + input.skippedLines));
    }
    return {};
}

Result<QByteArray> gunzipped(QByteArray packed) {
    QByteArray text(limits::textFileBytes, Qt::Uninitialized);
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(text.data());
    stream.avail_out = static_cast<uInt>(text.size());
    constexpr int withGzipHeader = 16;
    const bool isWhole =
        inflateInit2(&stream, MAX_WBITS + withGzipHeader) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    if (isWhole) {
        return text.first(text.size() - stream.avail_out);
    }
    return Error::badInput(
        stream.avail_out > 0
            ? translate("coppice", "the file ends too soon, and may have been cut short; save it again")
            : fill(translate("coppice", "the file is larger than the limit of %1 MB"),
                   {std::to_string(limits::textFileBytes >> 20U)}));
}

} // namespace

Status readXmlFile(const QString& path, const CancelToken& cancel, pugi::xml_document& document) {
    Result<QByteArray> bytes = readTextBytes(path);
    if (bytes && bytes->startsWith("\x1f\x8b")) {
        bytes = blaming(shownPath(path), gunzipped(*bytes));
    }
    TRY(bytes);
    TRY(checkMerged(QString::fromLatin1(*bytes), shownPath(path)));
    const auto [start, skippedLines] = leadingSpaceOf({bytes->constData(), static_cast<std::size_t>(bytes->size())});
    QXmlStreamReader reader(bytes->mid(start));
    const auto letters = [&](const QString& declared) -> QString {
        const auto marked = QStringConverter::encodingForData(*bytes, u'<');
        QStringDecoder decoder =
            marked ? QStringDecoder(*marked) : QStringDecoder(declared.isEmpty() ? "UTF-8" : qPrintable(declared));
        return decoder(*bytes);
    };
    return readElements({reader, letters, shownPath(path), skippedLines, start == bytes->size()}, cancel, document);
}

Status parseXml(const std::string& text, const std::string& source, const CancelToken& cancel,
                pugi::xml_document& document) {
    const auto [start, skippedLines] = leadingSpaceOf(text);
    const QString letters = QString::fromUtf8(text.data() + start, std::ssize(text) - start);
    QXmlStreamReader reader(letters);
    return readElements({reader, [&](const QString&) { return letters; }, source, skippedLines, letters.isEmpty()},
                        cancel, document);
}

int lineOf(pugi::xml_node element) {
    return QByteArray(element.first_child().value()).toInt();
}

std::string_view nameOf(pugi::xml_node element) {
    return element.name();
}

std::string_view attributeOf(pugi::xml_node element, const std::string& key) {
    return trimmed(element.attribute(key.c_str()).value());
}

std::vector<pugi::xml_node> childElements(pugi::xml_node element) {
    std::vector<pugi::xml_node> found;
    std::copy_if(element.begin(), element.end(), std::back_inserter(found),
                 [](pugi::xml_node child) { return child.type() == pugi::node_element; });
    return found;
}

std::vector<pugi::xml_node> allElements(const pugi::xml_document& document) {
    std::vector<pugi::xml_node> found;
    for (const pugi::xpath_node& each : document.select_nodes("/descendant::*")) {
        found.push_back(each.node());
    }
    return found;
}

} // namespace coppice
