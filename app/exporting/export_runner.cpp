#include "app/exporting/export_runner.h"

#include "app/labels.h"
#include "app/shell/dialogs.h"
#include "core/formats/images/image_files.h"
#include "core/formats/linked_files.h"

#include <QDir>
#include <QLocale>
#include <QMessageBox>

namespace coppice {
namespace {

QStringList textsOf(const std::vector<std::string>& lines) {
    QStringList texts;
    std::ranges::transform(lines, std::back_inserter(texts), QString::fromStdString);
    return texts;
}

QString shownValue(const Parameter& parameter) {
    const ParameterInfo& info = *parameter.info;
    if (info.type == ParameterType::Choice) {
        return translated(info.options[static_cast<std::size_t>(std::get<int>(parameter.value))].label);
    }
    return QLocale().toString(static_cast<double>(std::get<float>(parameter.value)), 'g', 3);
}

/// A link would hide where the bytes go, and a long path hides the name.
QString shownBeside(const QString& file, const QString& path) {
    const QFileInfo real(realPath(file));
    const bool isBeside = real.path() == realPath(QFileInfo(path).path());
    return QDir::toNativeSeparators(isBeside ? real.fileName() : real.filePath());
}

} // namespace

std::vector<Parameter> subjectAmong(std::vector<Parameter> all) {
    constexpr std::array<std::string_view, 5> paths{"age", "season.year", "export.state", "export.profile",
                                                    "export.lod"};
    std::erase_if(all, [&](const Parameter& parameter) { return std::ranges::count(paths, parameter.path) == 0; });
    return all;
}

QString ExportRunner::reportOf(const QString& path, const FileBatch& files) {
    const QLocale locale;
    if (files.paths().contains(path) || files.paths().size() == 1) {
        const QString main = files.paths().size() == 1 ? files.paths().front() : path;
        return tr("Exported %1 (%2)")
            .arg(QDir::toNativeSeparators(main), locale.formattedDataSize(QFileInfo(main).size(), 1));
    }
    const qsizetype same = std::ranges::count(files.entries(), FileBatch::Change::Same, &FileBatch::Entry::change);
    return tr("Exported to %1. Files written: %2. Unchanged: %3")
        .arg(QDir::toNativeSeparators(QFileInfo(path).isDir() ? path : QFileInfo(path).path()),
             locale.toString(files.paths().size() - same), locale.toString(same));
}

QString ExportRunner::doubtsAboutRepeat(const ExportRequest& request) const {
    const QString place = QDir::toNativeSeparators(realPath(request.path));
    if (!request.isRepeat) {
        return {};
    }
    if (request.path != m_lastPath) {
        return tr("The document says that it was last exported to %1. Export it there?").arg(place);
    }
    QStringList changes;
    for (const Parameter& now : request.subject) {
        const auto before = std::ranges::find(m_lastSubject, now.path, &Parameter::path);
        if (before != m_lastSubject.end() && before->value != now.value) {
            changes << tr("%1 was %2, and is now %3")
                           .arg(translated(now.info->label), shownValue(*before), shownValue(now));
        }
    }
    if (changes.empty()) {
        return {};
    }
    return tr("This is not what %1 was exported as. Export it under the same name?").arg(place) + "\n\n" +
           bulleted(changes);
}

bool ExportRunner::mayCommit(QWidget& parent, const ExportRequest& request, const FileBatch& files) const {
    QStringList replaced;
    for (const QString& file : files.replaced()) {
        const auto own = m_stamps.find(file);
        const bool isAsWeLeftIt = own != m_stamps.end() && own->second == fileStamp(file.toStdString());
        // The file dialog has asked about the one that was chosen in it.
        if (request.isRepeat ? !isAsWeLeftIt : file != request.path) {
            replaced << shownBeside(file, request.path);
        }
    }
    QStringList questions{doubtsAboutRepeat(request), request.question ? request.question() : QString()};
    if (!replaced.empty()) {
        questions << tr("These files would be replaced:") + "\n\n" + bulleted(replaced);
    }
    questions.removeAll(QString());
    return questions.empty() ||
           confirm(parent, questions.join("\n\n"), replaced.empty() ? tr("&Export") : tr("&Replace"));
}

ExportRunner::Outcome ExportRunner::run(QWidget& parent, const ExportRequest& request) {
    const Outcome cancelled{false, tr("The export was cancelled")};
    std::optional<ExportJob> job;
    const auto stage = [&](IfMissing policy) {
        job.emplace();
        job->missing = MissingInputs(policy);
        return runWithProgress(parent, tr("Exporting %1…").arg(QFileInfo(request.path).fileName()),
                               [&](const CancelToken& cancel) {
                                   job->cancel = cancel;
                                   return request.work(*job);
                               });
    };
    Status outcome = stage(IfMissing::Stop);
    std::vector<std::string> accepted;
    // The work stops at the first that it meets, and a run with stand-ins may meet more.
    while (job->missing.causes() != accepted && (outcome || job->missing.hasStopped())) {
        accepted = job->missing.causes();
        const QString question = tr("The export would not match the document, for these reasons:");
        if (!confirm(parent, question + "\n\n" + bulleted(textsOf(accepted)), tr("Export &Anyway"))) {
            return cancelled;
        }
        if (job->missing.hasStopped()) {
            outcome = stage(IfMissing::UseStandIns);
        }
    }
    if (outcome && !(request.review ? request.review(*job) : mayCommit(parent, request, job->files))) {
        return cancelled;
    }
    if (outcome) {
        outcome = job->files.commit();
    }
    if (!outcome) {
        if (outcome.error().kind == Error::Kind::Cancelled) {
            return cancelled;
        }
        showProblem(parent, request.failure, messageOf(outcome.error()));
        return {};
    }
    m_lastPath = request.path;
    m_lastSubject = request.subject;
    m_stamps.clear();
    for (const QString& file : job->files.paths()) {
        m_stamps[file] = fileStamp(file.toStdString());
    }
    QString report = reportOf(request.path, job->files);
    // A repeat would give the same notes each time.
    if (!job->notes.empty() && job->notes != m_lastNotes) {
        showProblem(parent, report, bulleted(textsOf(job->notes)));
    }
    m_lastNotes = job->notes;
    return {true, report};
}

} // namespace coppice
