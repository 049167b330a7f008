// Runs one script for the editor: a CBOR request on standard input, and the answer on standard output.

#include "app/script_host/natives.h"
#include "core/base/limits.h"

#include <QCborMap>
#include <QCoreApplication>
#include <QFile>
#include <QJSEngine>
#include <QRegularExpression>

#include <atomic>
#include <chrono>
#include <ctime>
#include <thread>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif
#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#endif

namespace coppice {
namespace {

[[maybe_unused]] void capMemory() {
#ifdef Q_OS_UNIX
    const rlimit memory{limits::scriptBytes, limits::scriptBytes};
    const rlimit noCoreFile{0, 0};
    setrlimit(RLIMIT_DATA, &memory);
    setrlimit(RLIMIT_CORE, &noCoreFile);
#endif
}

[[noreturn]] void answer(const QCborMap& map) {
    static std::atomic_flag hasAnswered;
    while (hasAnswered.test_and_set()) {
        std::this_thread::sleep_for(std::chrono::seconds(1)); // The other thread is about to end the process.
    }
    const QByteArray bytes = map.toCborValue().toCbor();
    std::fwrite(bytes.constData(), 1, static_cast<std::size_t>(bytes.size()), stdout);
    std::fflush(stdout);
    std::_Exit(0);
}

/// Ends the process when one run has had its time. It counts the processor's, which a busy machine does not stretch.
class Watchdog {
public:
    Watchdog() {
        std::thread([this] {
            while (std::clock() - m_started < limits::scriptSeconds * CLOCKS_PER_SEC) {
                std::this_thread::sleep_for(std::chrono::milliseconds(20));
            }
            answer({{u"isTooSlow"_qs, true}});
        }).detach();
    }

    void restart() { m_started = std::clock(); }

private:
    std::atomic<std::clock_t> m_started = std::clock();
};

/// Answers with the failure, if `result` is one. The library's `guarded` turns whatever is thrown into an object.
QJSValue checked(const QJSValue& result) {
    const QJSValue failure = result.isError() ? result : result.property("failure");
    if (!failure.isUndefined()) {
        // The innermost line that is the script's own, and not the library's.
        const QRegularExpressionMatch place =
            QRegularExpression("@file:script:(\\d+)").match(failure.property("stack").toString());
        const bool isOwn = failure.property("fileName").toString().endsWith("script");
        answer({{u"error"_qs, failure.toString().left(500)},
                {u"line"_qs, isOwn ? failure.property("lineNumber").toInt() : place.captured(1).toInt()}});
    }
    return result;
}

QString library() {
    QString text = "(function (natives, global) {\n";
    for (const char* name : {"helpers", "geometry", "three_stand_in", "tween", "mesh_job", "animation_job"}) {
        QFile file(QString(":/library/%1.js").arg(name));
        text += file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    }
    return text + "\nreturn {mesh: meshJob, animation: animationJob};\n})";
}

[[noreturn]] void serve(const QCborMap& request) {
    Watchdog watchdog;
    QJSEngine engine;
    Natives natives;
    natives.random = {static_cast<std::uint32_t>(request[u"z"_qs].toInteger()),
                      static_cast<std::uint32_t>(request[u"w"_qs].toInteger())};
    QJSEngine::setObjectOwnership(&natives, QJSEngine::CppOwnership);
    const QJSValue jobs = checked(
        checked(engine.evaluate(library(), "library")).call({engine.newQObject(&natives), engine.globalObject()}));
    QVariantMap given = request.toVariantMap();
    // The engine takes an empty buffer for a detached one.
    given.removeIf([](QVariantMap::iterator each) { return *each == QVariant(QByteArray()); });
    const QJSValue job = checked(jobs.property(request[u"job"_qs].toString()).call({engine.toScriptValue(given)}));
    // On its first line, so that the lines keep their numbers.
    const QJSValue script =
        checked(engine.evaluate("(function () {" + request[u"script"_qs].toString() + "\n})", "script"));

    QByteArray instances;
    QByteArray petals;
    for (qint64 frame = 0; frame < request[u"frames"_qs].toInteger(1); ++frame) {
        watchdog.restart();
        const QJSValue poses = checked(job.property("run").call({script, static_cast<double>(frame)}));
        instances += poses.property("instances").toVariant().toByteArray();
        petals += poses.property("petals").toVariant().toByteArray();
    }
    watchdog.restart();
    QCborMap result = QCborMap::fromVariantMap(checked(job.property("finish").call()).toVariant().toMap());
    for (const auto& [key, flag, frames] :
         {std::tuple{u"instances"_qs, u"movesInstances"_qs, &instances}, {u"petals"_qs, u"movesPetals"_qs, &petals}}) {
        if (result[flag].toBool()) {
            result[key] = *frames;
        }
    }
    result[u"z"_qs] = natives.random.z;
    result[u"w"_qs] = natives.random.w;
    answer(result);
}

} // namespace
} // namespace coppice

int main(int argc, char** argv) {
#ifdef Q_OS_WIN
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
#endif
#ifndef COPPICE_SANITIZED // A sanitizer's shadow memory alone is more.
    coppice::capMemory();
#endif
    const QCoreApplication application(argc, argv);
    QFile input;
    input.open(stdin, QIODevice::ReadOnly);
    coppice::serve(QCborValue::fromCbor(input.readAll()).toMap());
}
