#include "core/plant/script/script_process.h"

#include "core/base/limits.h"
#include "core/base/text.h"

#include <QCborValue>
#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QProcess>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace coppice {
namespace {

Error tooSlow(int seconds) {
    return Error::badInput(
        fill(translate("coppice", "the script was stopped at the limit of %1 seconds; look for an endless loop"),
             {std::to_string(seconds)}));
}

Error tooGreedy() {
    return Error::badInput(fill(translate("coppice", "the script was stopped at the limit of %1 MB of memory"),
                                {std::to_string(limits::scriptBytes >> 20U)}));
}

/// Beside our program; a program that links the library finds it on the PATH.
QString scriptHost() {
    const QString name = u"coppice-script"_s;
    const QString beside = QCoreApplication::instance() == nullptr
                               ? QString()
                               : QStandardPaths::findExecutable(name, {QCoreApplication::applicationDirPath()});
    return beside.isEmpty() ? name : beside;
}

} // namespace

Result<QCborMap> runScript(const QCborMap& request, const std::string& place, const CancelToken& cancel) {
    QProcess process;
    process.setStandardErrorFile(QProcess::nullDevice());
    process.start(scriptHost(), {});
    if (!process.waitForStarted()) {
        return Error::failure(fill(translate("coppice", "scripts need %1, which did not start; install Coppice again"),
                                   {process.program().toStdString()}))
            .at(place);
    }
    process.write(request.toCborValue().toCbor());
    process.closeWriteChannel();
    const QDeadlineTimer deadline(std::chrono::seconds{limits::animationSeconds});
    while (!process.waitForFinished(20) && process.state() != QProcess::NotRunning) {
        if (cancel.isCancelled() || deadline.hasExpired()) {
            process.kill();
            process.waitForFinished();
            return cancel.isCancelled() ? Error::cancelled() : tooSlow(limits::animationSeconds).at(place);
        }
    }
    const QCborMap answer = QCborValue::fromCbor(process.readAllStandardOutput()).toMap();
    if (answer[u"isTooSlow"_s].toBool()) {
        return tooSlow(limits::scriptSeconds).at(place);
    }
    // The engine throws when a buffer does not fit, and otherwise has no gentle way to run out.
    if (process.exitStatus() != QProcess::NormalExit || answer.isEmpty() ||
        answer[u"error"_s].toString().endsWith(u"out of memory"_s)) {
        return tooGreedy().at(place);
    }
    if (answer.contains(u"error"_s)) {
        const qint64 line = answer[u"line"_s].toInteger();
        return Error::badInput(answer[u"error"_s].toString().toStdString())
            .at(line > 0 ? place + ':' + std::to_string(line) : place);
    }
    return answer;
}

} // namespace coppice
