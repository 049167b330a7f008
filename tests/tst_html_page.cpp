#include "core/export/kits/engine_files.h"
#include "core/export/models/html_page.h"
#include "core/project/plants/plant_files.h"
#include "tests/support/exports.h"
#include "tests/support/files.h"
#include "tests/support/plants.h"

#include <QImage>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>
#include <QUrl>

using namespace coppice;
using namespace coppice::test;

namespace {

/// Headless Chromium with no network, driven over its DevTools pipe. Each step waits for its answer and the page gets
/// a frame only when asked, so nothing depends on the machine's speed.
class Browser {
public:
    Browser() {
        m_process.setStandardErrorFile(m_profile.filePath("log"));
        // Chromium reads commands from descriptor 3 and answers on 4. Its sandbox refuses to run as root.
        m_process.start("sh", {"-c", R"(exec chromium "$@" 3<&0 4>&1 1>&2)", "sh", "--headless", "--no-sandbox",
                               "--remote-debugging-pipe", "--user-data-dir=" + m_profile.path(),
                               "--host-resolver-rules=MAP * ~NOTFOUND", "--no-proxy-server",
                               "--disable-background-networking", "--disable-component-update", "--disable-extensions",
                               "--disable-dev-shm-usage", "--disable-gpu-watchdog", "--use-angle=swiftshader",
                               "--enable-unsafe-swiftshader"});
        const QJsonValue target = call("Target.createTarget", {{"url", "about:blank"}})["targetId"];
        m_session = call("Target.attachToTarget", {{"targetId", target}, {"flatten", true}})["sessionId"].toString();
        for (const QString& domain : QStringList{"Page", "Runtime", "Log", "Network"}) {
            call(domain + ".enable");
        }
        call("Emulation.setDeviceMetricsOverride",
             {{"width", 240}, {"height", 180}, {"deviceScaleFactor", 1}, {"mobile", false}});
        call("Page.addScriptToEvaluateOnNewDocument",
             {{"source", "window.requestAnimationFrame = draw => { window.nextFrame = draw; };"}});
    }

    ~Browser() {
        m_process.closeWriteChannel(); // Chromium quits when the pipe closes.
        m_process.waitForFinished();
    }

    /// Returns once the page has asked for its first frame, or has complained.
    void open(const QString& path) {
        call("Page.navigate", {{"url", QUrl::fromLocalFile(path).toString(QUrl::FullyEncoded)}});
        waitUntil([&] { return evaluate("location.protocol + document.readyState") == "file:complete"; });
        waitUntil([&] { return !m_faults.isEmpty() || evaluate("'nextFrame' in window").toBool(); });
    }

    QJsonValue evaluate(const QString& script) {
        const QJsonValue answer = call("Runtime.evaluate", {{"expression", script}});
        if (answer["exceptionDetails"].isObject()) {
            m_faults << textOf(answer);
        }
        return answer["result"]["value"];
    }

    QImage frameAt(int seconds) {
        evaluate(QString("nextFrame(%1)").arg(1000 * seconds));
        return QImage::fromData(QByteArray::fromBase64(call("Page.captureScreenshot")["data"].toString().toLatin1()));
    }

    /// Console messages, uncaught exceptions, and requests for anything but the page itself.
    [[nodiscard]] QString faults() const { return m_faults.join('\n'); }

private:
    static constexpr int patience = 600'000; ///< Milliseconds.

    static void waitUntil(const std::function<bool()>& isDone) {
        if (!QTest::qWaitFor(isDone, patience)) {
            throw std::runtime_error("the page never became ready");
        }
    }

    static QString textOf(const QJsonValue& value) {
        return QString::fromUtf8(QJsonDocument(value.toObject()).toJson(QJsonDocument::Compact));
    }

    QJsonValue call(const QString& method, const QJsonObject& parameters = {}) {
        QJsonObject command{{"id", ++m_lastId}, {"method", method}, {"params", parameters}};
        if (!m_session.isEmpty()) {
            command["sessionId"] = m_session;
        }
        m_process.write(textOf(command).toUtf8() + '\0');
        for (;;) {
            const QJsonValue message = receive();
            if (message["error"].isObject()) {
                throw std::runtime_error((method + ": " + textOf(message)).toStdString());
            }
            if (message["id"] == m_lastId) {
                return message["result"];
            }
        }
    }

    QJsonValue receive() {
        while (!m_unread.contains('\0')) {
            if (m_process.bytesAvailable() == 0 && !m_process.waitForReadyRead(patience)) {
                throw std::runtime_error("chromium does not answer: " +
                                         contentsOf(m_profile.filePath("log")).right(2000).toStdString());
            }
            m_unread += m_process.readAll();
        }
        const qsizetype end = m_unread.indexOf('\0');
        const QJsonValue message = QJsonDocument::fromJson(m_unread.left(end)).object();
        m_unread.remove(0, end + 1);
        if (isFault(message["method"].toString(), message["params"])) {
            m_faults << textOf(message["params"]);
        }
        return message;
    }

    static bool isFault(const QString& event, const QJsonValue& details) {
        if (event == "Network.requestWillBeSent") {
            const QString url = details["request"]["url"].toString();
            return details["type"] != "Document" && !url.startsWith("blob:") && !url.startsWith("data:");
        }
        if (event == "Log.entryAdded") {
            // Taking a screenshot can itself make the software renderer report a stall.
            return details["entry"]["level"] != "verbose" && !details["entry"]["text"].toString().contains("GPU stall");
        }
        return event == "Runtime.consoleAPICalled" || event == "Runtime.exceptionThrown";
    }

    QTemporaryDir m_profile;
    QProcess m_process;
    QByteArray m_unread;
    QString m_session;
    QStringList m_faults;
    int m_lastId = 0;
};

/// The share of the picture's upper half that is leaf green. The ground is below it, and the sky is blue.
double crownShare(const QImage& image) {
    int count = 0;
    for (int y = 0; y < image.height() / 2; ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const QRgb pixel = image.pixel(x, y);
            count += qGreen(pixel) > qBlue(pixel) + 10 && qGreen(pixel) > qRed(pixel) ? 1 : 0;
        }
    }
    return 2.0 * count / (image.width() * image.height());
}

std::string pageWithoutModel(const PageSettings& settings) {
    std::string page;
    must(writeHtmlPage([](const WritePiece&) { return Status(); }, settings,
                       [&](std::string_view piece) {
                           page += piece;
                           return true;
                       }));
    return page;
}

} // namespace

class HtmlPageTest : public QObject {
    Q_OBJECT

private slots:
    void thePageShowsTheTreeInTheWind() {
        PlantSpec oak = quickPreset("oak");
        oak.name = "</script>";
        const QString path = m_folder.filePath("x.html");
        must(writePlant(oak, path));

        Browser browser;
        browser.open(path);
        QCOMPARE(browser.faults(), QString());
        QCOMPARE(browser.evaluate("document.title").toString(), "</script>");
        const QImage first = browser.frameAt(1);
        const double share = crownShare(first);
        QVERIFY2(share > 0.1 && share < 0.7, qPrintable(QString::number(share)));
        QVERIFY(browser.frameAt(3) != first);
        QVERIFY(browser.frameAt(1) == first); // So the difference was the wind's, and not noise.
        QCOMPARE(browser.faults(), QString());
    }

    void thePagePlaysTheScriptsAnimation() {
        const QString path = m_folder.filePath("fountain.html");
        must(writePlant(with(quickPreset("fountain"), {"wind.strength=0"}), path));
        Browser browser;
        browser.open(path);
        const QImage first = browser.frameAt(1);
        QVERIFY(browser.frameAt(2) != first && browser.frameAt(1) == first);
        QCOMPARE(browser.faults(), QString());
    }

    void theConsoleCheckWouldNoticeAFault() {
        const QString path = m_folder.filePath("faulty.html");
        write(path, "<script>console.warn('warned'); console.error('erred'); throw 'thrown';</script>"
                    "<script src='absent.js'></script>");
        Browser browser;
        browser.open(path);
        for (const char* fault : {"warned", "erred", "thrown", "absent.js"}) {
            VERIFY_CONTAINS(browser.faults(), fault);
        }
    }

    void theTitleIsOnlyText() {
        const std::string page = pageWithoutModel({"<!--\"&@WIND_RULES@@MODEL@", true, 0, 0});
        QVERIFY(page.find("<title>&lt;!--&quot;&amp;@WIND_RULES@@MODEL@</title>") != std::string::npos);
    }

    void controlsAreOptional() {
        for (const bool hasControls : {false, true}) {
            const std::string page = pageWithoutModel({"Oak", hasControls, 0, 0});
            QCOMPARE(page.find("maxAzimuthAngle") != std::string::npos, hasControls);
        }
    }

    void engineFilesHoldTheRulesAndNoPlaceholder() {
        for (const std::string_view engine : {"godot", "unity", "unreal", "web"}) {
            QString all;
            for (const SideFile& file : engineFiles(engine)) {
                all += QString::fromStdString(file.text);
            }
            QCOMPARE(QRegularExpression(R"(@(?!FOLDER@)[A-Z_]+@|\bRULE\b|\dF\b)").match(all).captured(), QString());
            const QString vector = engine == "unity" || engine == "unreal" ? "float3" : "vec3";
            QVERIFY(all.contains(vector + " blown(Wind wind"));
            QVERIFY(all.contains(vector + " billboardOffset("));
        }
        QVERIFY(engineFiles("").empty());
    }

private:
    QTemporaryDir m_folder;
};

QTEST_GUILESS_MAIN(HtmlPageTest)
#include "tst_html_page.moc"
