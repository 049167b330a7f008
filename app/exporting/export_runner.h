#pragma once

#include "core/base/parameter.h"
#include "core/formats/export_job.h"

#include <QCoreApplication>

#include <map>
#include <optional>

class QWidget;

namespace coppice {

struct ExportRequest {
    QString path;
    QString failure; ///< The headline of the message if it fails.
    /// Adds the files. It runs on another thread, and again if the user accepts stand-ins.
    std::function<Status(ExportJob&)> work;
    /// The path was not just chosen in a dialog, so the user has not seen it.
    bool isRepeat = false;
    /// The settings that make it another thing under the same name, such as its age.
    std::vector<Parameter> subject = {};
    /// Something else that the user must agree to, once the work is done. Empty for nothing.
    std::function<QString()> question = {};
    /// Shows the user all the files, in place of the question about those that would be replaced. False to cancel.
    std::function<bool(ExportJob&)> review = {};
};

/// Takes one document's exports from the first input to the disk, and asks before anything is lost: about missing
/// inputs, about each file that would be replaced, and about a repeat that the user may not mean.
class ExportRunner {
    Q_DECLARE_TR_FUNCTIONS(ExportRunner)

public:
    struct Outcome {
        bool isWritten = false;
        QString report = {}; ///< For the status bar. Empty after a failure, which the user has been told.
    };

    Outcome run(QWidget& parent, const ExportRequest& request);
    /// Another document has been opened.
    void forget() { *this = {}; }

private:
    static QString reportOf(const QString& path, const FileBatch& files);
    [[nodiscard]] QString doubtsAboutRepeat(const ExportRequest& request) const;
    bool mayCommit(QWidget& parent, const ExportRequest& request, const FileBatch& files) const;

    QString m_lastPath;
    std::vector<Parameter> m_lastSubject;
    std::vector<std::string> m_lastNotes;
    std::map<QString, std::string> m_stamps; // Of the files of the last export, as it left them.
};

/// Those of `all` that make up an `ExportRequest`'s subject.
std::vector<Parameter> subjectAmong(std::vector<Parameter> all);

} // namespace coppice
