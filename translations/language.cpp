#include "translations/language.h"

#include <QCoreApplication>
#include <QLocale>
#include <QScopedValueRollback>
#include <QTranslator>

#include <array>

// The macro cannot stand in a namespace.
static void linkCatalogues() {
    Q_INIT_RESOURCE(translations);
}

namespace translations {
namespace {

thread_local bool keepsEnglish = false;

// A text is filed under its layer, not its class. lupdate often guesses a class otherwise than the compiler
// does, and the text would stay English with no sign of it.
class Catalogue final : public QTranslator {
public:
    explicit Catalogue(const QString& language) {
        linkCatalogues();
        if (!m_own.load(":/translations/stepscope_" + language + ".qm") ||
            !m_qt.load(":/translations/qtbase_" + language + ".qm"))
            qWarning("A translation that is compiled in cannot be loaded.");
    }

    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* text, const char* meaning, int n) const override {
        if (keepsEnglish)
            return QString::fromUtf8(text);
        static constexpr std::array layers{"ui",        "widgets",   "analysis", "importers",
                                           "pipelines", "exporters", "app"};
        const QByteArray caller(context);
        const QByteArray layer = caller.first((caller + ':').indexOf(':'));
        QString found = caller.startsWith('Q') ? m_qt.translate(context, text, meaning, n)
                                               : m_own.translate(layer.constData(), text, meaning, n);
        for (std::size_t i = 0; found.isNull() && i < layers.size(); ++i)
            found = m_own.translate(layers[i], text, meaning, n);
        return found;
    }

private:
    QTranslator m_own;
    QTranslator m_qt;
};

QString& languageInUse() {
    static QString language = "en";
    return language;
}

} // namespace

QStringList languages() {
    return {"en", "zh_CN"};
}

QString languageName(const QString& language) {
    return language == "zh_CN" ? "简体中文" : "English";
}

QString languageAmong(const QStringList& preferences) {
    for (const QString& preference : preferences) {
        const QLocale locale(preference);
        if (locale.language() == QLocale::Chinese && locale.script() == QLocale::SimplifiedHanScript)
            return "zh_CN";
        if (locale.language() == QLocale::English || locale.language() == QLocale::Chinese)
            break; // Qt lists a bare "zh", which reads as Simplified, behind a Traditional one
    }
    return "en";
}

QString systemLanguage() {
    // gettext's rules, on Windows too: scripts ask for English with LC_ALL=C, and LANGUAGE outranks the
    // locale.
    if (qEnvironmentVariable("LC_ALL") == "C")
        return "en";
    const QStringList asked = qEnvironmentVariable("LANGUAGE").split(':', Qt::SkipEmptyParts);
    return languageAmong(asked.isEmpty() ? QLocale::system().uiLanguages() : asked);
}

void useLanguage(const QString& language) {
    static Catalogue* installed = nullptr;
    const QString chosen = languages().contains(language) ? language : systemLanguage();
    if (std::exchange(languageInUse(), chosen) == chosen)
        return;
    if (installed) {
        QCoreApplication::removeTranslator(installed); // waits for the threads that are looking a text up
        delete std::exchange(installed, nullptr);
    }
    if (chosen != "en") {
        installed = new Catalogue(chosen);
        installed->setParent(QCoreApplication::instance());
        QCoreApplication::installTranslator(installed);
    }
}

QString currentLanguage() {
    return languageInUse();
}

void inEnglish(const std::function<void()>& work) {
    const QScopedValueRollback rollback(keepsEnglish, true);
    work();
}

} // namespace translations
