#include "ui/projects/preferences_dialog.h"

#include "importers/io/cache_folder.h"
#include "translations/language.h"
#include "ui/project.h"
#include "widgets/controls.h"
#include "widgets/text.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace ui {
namespace {

constexpr std::array<std::optional<widgets::ThemeMode>, 3> preferredThemes{
    std::nullopt, widgets::ThemeMode::Light, widgets::ThemeMode::Dark};

// An open job reads its files again for arguments and tensors.
QStringList pathsInUse(const Project& project) {
    QStringList paths;
    for (const JobPtr& job : project.jobs()) {
        paths << job->sources.path << job->notes.dumps.golden;
        for (const importers::Source& source : job->sources.sources)
            paths << source.files;
        if (job->stage)
            paths << job->stage->source.files;
        if (!job->dumps)
            continue;
        const auto& result = job->dumps->result;
        for (const model::DumpRun& run :
             {job->dumps->run,
              result ? result->question.golden.value_or(model::DumpRun()) : model::DumpRun()}) {
            for (const model::DumpSource& source : run.sources)
                paths << QString::fromStdString(source.path);
        }
    }
    return paths;
}

} // namespace

PreferencesDialog::PreferencesDialog(Project& project, QString cacheFolder, QWidget* parent)
    : QDialog(parent), m_project(project), m_cacheFolder(std::move(cacheFolder)), m_theme(new QComboBox),
      m_language(new QComboBox), m_budget(new QSpinBox), m_cacheSize(widgets::plainLabel()),
      m_clear(new QPushButton(tr("C&lear the Cache"))) {
    setWindowTitle(tr("Preferences"));
    setAttribute(Qt::WA_DeleteOnClose);
    const Settings& settings = project.storage().settings();
    m_theme->setObjectName("theme");
    m_theme->addItems({tr("As the system"), tr("Light"), tr("Dark")});
    m_theme->setCurrentIndex(
        static_cast<int>(std::ranges::find(preferredThemes, settings.theme) - preferredThemes.begin()));
    m_language->setObjectName("language");
    m_language->addItem(tr("As the system"), QString());
    for (const QString& language : translations::languages())
        m_language->addItem(translations::languageName(language), language);
    m_language->setCurrentIndex(std::max(0, m_language->findData(settings.language)));
    m_budget->setRange(Settings::leastBudgetMb, Settings::mostBudgetMb);
    m_budget->setSingleStep(500);
    m_budget->setSuffix(" MB");
    m_budget->setValue(settings.memoryBudgetMb);

    auto* form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    const auto explain = [&](const QString& text) {
        QLabel* label = widgets::plainLabel(text, true);
        label->setWordWrap(true);
        label->setFixedWidth(fontMetrics().height() * 24);
        form->addRow(QString(), label);
    };
    form->addRow(tr("&Theme"), m_theme);
    form->addRow(tr("Lan&guage"), m_language);
    form->addRow(tr("&Memory budget"), m_budget);
    explain(tr("Timelines and compared dumps beyond it are let go, and read again when you need them."));
    form->addRow(tr("Cache"), makeCacheRow());
    explain(tr("Summaries of ranks, large timelines and unpacked archives. Clearing keeps the archives that "
               "are open."));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    measureCache(false);
}

QLayout* PreferencesDialog::makeCacheRow() {
    m_cacheSize->setObjectName("cacheSize");
    m_cacheSize->setToolTip(widgets::toolTipText(QDir::toNativeSeparators(m_cacheFolder)));
    m_clear->setObjectName("clearCache");
    m_clear->setAutoDefault(false);
    connect(m_clear, &QPushButton::clicked, this, [this] { measureCache(true); });
    auto* row = new QHBoxLayout;
    row->addWidget(m_cacheSize, 1);
    row->addWidget(m_clear);
    return row;
}

void PreferencesDialog::measureCache(bool clearFirst) {
    m_cacheSize->setText(QString(u'…'));
    m_task.run(
        [folder = m_cacheFolder, inUse = pathsInUse(m_project), clearFirst](const std::stop_token& stop) {
            if (clearFirst) // to its end, also if the dialog is closed at once
                importers::clearCache(folder, inUse);
            return importers::cacheBytes(folder, stop);
        },
        [this](qint64 bytes) { m_cacheSize->setText(widgets::bytesText(bytes)); });
}

void PreferencesDialog::accept() {
    const auto theme = preferredThemes[static_cast<std::size_t>(m_theme->currentIndex())];
    const QString language = m_language->currentData().toString();
    const Settings before = m_project.storage().settings();
    const QString error = m_project.storage().changeSettings([&](Settings& settings) {
        settings.theme = theme;
        settings.language = language;
        settings.memoryBudgetMb = m_budget->value();
    });
    if (!error.isEmpty())
        Q_EMIT m_project.savingFailed(error);
    m_project.followMemoryBudget();
    QDialog::accept();
    if (theme != before.theme)
        widgets::applyTheme(theme.value_or(widgets::systemThemeMode()));
    if (language != before.language)
        translations::useLanguage(language);
}

} // namespace ui
