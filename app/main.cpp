#include "app/command.h"
#include "app/graph_command.h"
#include "app/language_option.h"
#include "translations/language.h"

#include <QFileInfo>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace app {
namespace {

std::vector<Command> allCommands() {
    return {infoCommand(),        overviewCommand(),      advisorCommand(),  criticalPathCommand(),
            stepsCommand(),       operatorsCommand(),     flameCommand(),    memoryCommand(),
            tablesCommand(),      clusterCommand(),       digestCommand(),   compareCommand(),
            overflowCommand(),    overflowCheckCommand(), graphCommand(),    migrationCommand(),
            configCheckCommand(), monitorCommand(),       precheckCommand(), reportCommand(),
            queryCommand(),       screenshotCommand()};
}

int printText(const QString& text) {
    return printOutput([&](QIODevice& out) { out.write(text.toUtf8()); }) ? Done : Failed;
}

QString helpLine(const QString& term, const QString& description) {
    return "  " + term.trimmed().leftJustified(17) + "  " + description + '\n';
}

QString programHelp() {
    QString text =
        Cli::tr("Stepscope shows where an Ascend NPU or GPU training job loses time and accuracy.\n\n"
                "Usage: stepscope [PATH...]               open the window, with these paths imported\n"
                "       stepscope COMMAND PATH [OPTIONS]  needs no display\n\n"
                "A PATH is a profiler's folder or a dump at any level, one of its files, or an archive.\n\n"
                "Commands:\n");
    for (const Command& command : allCommands())
        text += helpLine(command.name, command.summary);
    return text + Cli::tr("\nOptions:\n") +
           helpLine("-h, --help", Cli::tr("Show this, or after a command, its options.")) +
           helpLine("--version", Cli::tr("Show the version.")) +
           Cli::tr("\nExit status: 0 done; 1 nothing usable in the input, or the output could not be "
                   "written; 2 wrong usage;\n3 a --fail-on gate tripped.\n");
}

QString commandHelp(const Command& command) {
    QString text = Cli::tr("Usage: stepscope %1 PATH... [OPTIONS]\n\n%2\n\nOptions:\n")
                       .arg(command.name, command.summary);
    for (const QCommandLineOption& option : command.options) {
        if (option.flags().testFlag(QCommandLineOption::HiddenFromHelp))
            continue;
        const QString name = option.names().constFirst();
        text += helpLine((option.names().size() > 1 ? "-" : "--") + name + ' ' + option.valueName(),
                         option.description());
    }
    return text;
}

// Qt knows no option whose value may be left out, so such a one gets an empty value.
QStringList withOptionalValues(const Command& command, QStringList arguments) {
    for (qsizetype i = 0; i < arguments.size(); ++i) {
        const QString name = arguments[i].mid(arguments[i].startsWith("--") ? 2 : 1);
        const bool optional = arguments[i].startsWith('-') &&
                              std::ranges::any_of(command.options, [&](const QCommandLineOption& option) {
                                  return option.valueName().startsWith('[') && option.names().contains(name);
                              });
        if (optional && arguments.value(i + 1, "-").startsWith('-'))
            arguments[i] += '=';
    }
    return arguments;
}

int runCommand(const Command& command, const QStringList& arguments) {
    if (!command.run)
        throw UsageError{command.name + ": " + command.summary};
    QCommandLineParser parser;
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    parser.addOptions(withLanguageOption(command).options);
    parser.addOption({{"h", "H", "help"}, ""});
    if (!parser.parse(withOptionalValues(command, arguments)))
        throw UsageError{parser.errorText()};
    useLanguageOption(command, parser);
    if (!parser.isSet("help"))
        return command.run(parser);
    const std::vector<Command> translated = allCommands();
    return printText(
        commandHelp(withLanguageOption(*std::ranges::find(translated, command.name, &Command::name))));
}

int dispatch(const QStringList& arguments) {
    translations::useLanguage({});
    const QString first = arguments.value(0);
    if (first == "--help" || first == "-h" || first == "-H")
        return printText(programHelp());
    if (first == "--version")
        return printText("stepscope " STEPSCOPE_VERSION "\n");
    for (const Command& command : allCommands()) {
        if (first == command.name)
            return runCommand(command, arguments);
    }
    // msprof-analyze runs `cluster` when it is given options and no command.
    if (first.startsWith('-') && std::ranges::any_of(arguments, [](const QString& argument) {
            return QStringList{"-d", "--profiling_path", "-m", "--mode"}.contains(
                argument.section('=', 0, 0));
        }))
        return runCommand(clusterCommand(), QStringList("cluster") + arguments);
    for (const QString& argument : arguments) {
        const bool pathLike = argument.contains('/') || argument.contains('\\') || argument.contains('.');
        if (!QFileInfo::exists(argument) && (argument.startsWith('-') || !pathLike))
            throw UsageError{Cli::tr("\"%1\" is neither a command nor a file or folder.").arg(argument)};
    }
    return openWindow(arguments);
}

// The kind of application has to be chosen before Qt can decode the arguments.
Drawing drawingFor(std::string_view first) {
    if (first == "screenshot" || first == "report")
        return Drawing::OffScreen;
    const bool command =
        std::ranges::any_of(allCommands(), [&](const Command& c) { return c.name.toStdString() == first; });
    return command || first.starts_with('-') ? Drawing::None : Drawing::Window;
}

} // namespace
} // namespace app

int main(int argc, char** argv) {
#ifdef __GLIBC__
    // Left alone, this limit rises as large blocks are freed, and an import's scratch memory is never given
    // back.
    mallopt(M_MMAP_THRESHOLD, 1 << 20); // NOLINT(concurrency-mt-unsafe): no other thread runs yet
#endif
    const std::unique_ptr<QCoreApplication> application =
        app::makeApplication(app::drawingFor(argc > 1 ? argv[1] : ""), argc, argv);
    QCoreApplication::setOrganizationName("Stepscope");
    QCoreApplication::setApplicationName("Stepscope");
    QCoreApplication::setApplicationVersion(STEPSCOPE_VERSION);
    try {
        return app::dispatch(QCoreApplication::arguments().mid(1));
    } catch (const app::UsageError& error) {
        app::printError(app::Cli::tr("stepscope: %1\nSee \"stepscope --help\".").arg(error.message));
        return app::WrongUsage;
    } catch (const std::bad_alloc&) {
        app::printError(app::Cli::tr("error: There is not enough memory."));
        return app::Failed;
    }
}
