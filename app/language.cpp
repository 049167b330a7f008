#include "app/language.h"

#include "app/labels.h"
#include "app/shell/dialogs.h"
#include "core/base/text.h"

#include <QActionEvent>
#include <QActionGroup>
#include <QLibraryInfo>
#include <QLocale>
#include <QMenu>
#include <QRegularExpression>
#include <QSettings>
#include <QTranslator>

namespace coppice {
namespace {

constexpr const char* languageKey = "language";

struct Language {
    const char* code;
    const char* ownName;
};

constexpr std::array<Language, 3> languages{{{"en", "English"}, {"de", "Deutsch"}, {"ja", "日本語"}}};

/// A text has one translation, whichever class shows it; see scripts/translations.py.
class OneContextTranslator final : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* /*context*/, const char* text, const char* comment, int count) const override {
        return QTranslator::translate("coppice", text, comment, count);
    }

    /// Japanese puts a menu's key in brackets after the text. On a button and its tip, where Qt leaves it, it reads as
    /// a shortcut.
    bool eventFilter(QObject* watched, QEvent* event) override {
        static const QRegularExpression menuKey(R"(\(&\w\))");
        if (event->type() == QEvent::ActionAdded && watched->inherits("QToolBar")) {
            QAction* const action = static_cast<QActionEvent*>(event)->action();
            if (const QString key = menuKey.match(action->text()).captured().remove('&'); !key.isEmpty()) {
                action->setIconText(action->iconText().remove(key));
                // The shortcut may be the same letter, but has a space before it.
                action->setToolTip(
                    action->toolTip().remove(QRegularExpression("(?<! )" + QRegularExpression::escape(key))));
            }
        }
        return false;
    }
};

QString chosenLanguage() {
    for (const QString& wanted : QStringList(QSettings().value(languageKey).toString()) + QLocale().uiLanguages()) {
        for (const Language& language : languages) {
            if (wanted.section('-', 0, 0) == language.code) {
                return language.code;
            }
        }
    }
    return languages.front().code;
}

} // namespace

void applyLanguage() {
    QCoreApplication* const application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>());
    const QString language = chosenLanguage();
    if (auto* ours = new OneContextTranslator(application); ours->load(":/translations/coppice_" + language)) {
        QCoreApplication::installTranslator(ours);
        application->installEventFilter(ours);
    }
    // Installed last, it is asked first, so Qt's dialogs and keys keep Qt's own words.
    if (auto* qts = new QTranslator(application);
        qts->load("qtbase_" + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QCoreApplication::installTranslator(qts);
    }
    setTranslator(
        [](const char* context, const char* text) { return QCoreApplication::translate(context, text).toStdString(); });
}

void addLanguageMenu(QMenu& menu, QWidget& window) {
    QMenu* choices = menu.addMenu(QCoreApplication::translate("coppice", "&Language"));
    auto* group = new QActionGroup(choices);
    const auto add = [&](const QString& code, const QString& title) {
        QAction* action = choices->addAction(title, &window, [code, &window] {
            QSettings().setValue(languageKey, code);
            showProblem(window,
                        QCoreApplication::translate("coppice", "The language changes when Coppice next starts."),
                        QCoreApplication::translate("coppice", "German and Japanese are model-translated."));
        });
        action->setObjectName("language-" + code);
        action->setCheckable(true);
        action->setChecked(QSettings().value(languageKey, "system") == code);
        group->addAction(action);
    };
    add("system", QCoreApplication::translate("coppice", "As the System"));
    for (const Language& language : languages) {
        add(language.code, language.ownName);
    }
}

QString titleOf(const QString& name) {
    return translated(qUtf8Printable(name.left(1).toUpper() + name.mid(1).replace('-', ' ')));
}

} // namespace coppice
