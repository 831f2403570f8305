#include "app/language_option.h"

#include "translations/language.h"

namespace app {
namespace {

bool takesOption(const Command& command, const QString& name) {
    return std::ranges::any_of(
        command.options, [&](const QCommandLineOption& option) { return option.names().contains(name); });
}

bool writesForScripts(const Command& command, const QCommandLineParser& parser) {
    if (command.name == "report" || command.name == "screenshot")
        return false;
    const auto has = [&](const QString& name) { return takesOption(command, name) && parser.isSet(name); };
    const bool writesUnasked = command.name == "overflow_check" ||
                               (command.name == "cluster" && (has("d") || has("m"))) ||
                               (command.name == "advisor" && has("d"));
    return writesUnasked || std::ranges::any_of(QStringList{"json", "agent", "o", "xlsx", "da"}, has) ||
           (has("export") && parser.value("export").endsWith(".json", Qt::CaseInsensitive));
}

} // namespace

Command withLanguageOption(Command command) {
    if (!takesOption(command, "language"))
        command.options.append(
            {"language", Cli::tr("en or zh_CN. The default is the system's language."), "LANGUAGE"});
    return command;
}

void useLanguageOption(const Command& command, const QCommandLineParser& parser) {
    QString language;
    if (parser.isSet("language")) {
        const QString asked = parser.value("language").toLower();
        language =
            asked == "cn" ? "zh_CN" // as msprof-analyze spells it
            : asked == "en"
                ? asked
                : translations::languages().at(*choiceOption(parser, "language", translations::languages()));
    }
    translations::useLanguage(writesForScripts(command, parser) ? "en" : language);
}

} // namespace app
