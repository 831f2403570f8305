#include "ui/views/exports.h"

#include "translations/language.h"
#include "ui/report/report_builder.h"
#include "widgets/charts/chart.h"
#include "widgets/text.h"

#include <QFileDialog>
#include <QLabel>
#include <QMessageBox>
#include <QProgressDialog>
#include <QToolTip>

namespace ui {
namespace {

bool holdsChinese(const model::Table& table) {
    const auto isChinese = [](QChar character) { return character.script() == QChar::Script_Han; };
    for (const model::Column& column : table.columns) {
        const bool isPath = column.id.ends_with("file") || column.id.ends_with("path");
        for (std::size_t row = 0; column.unit == model::Unit::Text && !isPath && row < table.rowCount;
             ++row) {
            if (std::ranges::any_of(widgets::qt(model::exactText(column.value(row))), isChinese))
                return true;
        }
    }
    return false;
}

} // namespace

// Most cells are worded when they are read. Those that were worded with the analysis cannot be had in
// English.
QString exportTables(const QString& path, const std::vector<model::Table>& tables, bool translated) {
    if (!translated || !path.endsWith(".json", Qt::CaseInsensitive))
        return exporters::exportReport(path, {tables});
    QString error = Exports::tr("JSON is never translated, and this table holds Chinese text. Export it in "
                                "another format, or switch to English first.");
    translations::inEnglish([&] {
        if (std::ranges::none_of(tables, holdsChinese))
            error = exporters::exportReport(path, {tables});
    });
    return error;
}

Exports::Exports(Workspace& workspace, QWidget* parent)
    : QObject(parent), m_workspace(workspace), m_parent(parent) {}

QString Exports::askForPath(const QString& title, const QString& name, const QStringList& formats) {
    const auto endingOf = [](const QString& format) { return format.section('*', 1).chopped(1); };
    QFileDialog dialog(m_parent, title, QDir::home().filePath(name), formats.join(";;"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(endingOf(formats.front()));
    connect(&dialog, &QFileDialog::filterSelected, this,
            [&](const QString& format) { dialog.setDefaultSuffix(endingOf(format)); });
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString path = dialog.selectedFiles().value(0);
    if (std::ranges::none_of(m_workspace.project().jobs(),
                             [&](const JobPtr& job) { return job->hasSource(path); }))
        return path;
    complain(tr("That is one of the open files, which is never overwritten."));
    return {};
}

void Exports::complain(const QString& error) {
    if (!error.isEmpty())
        QMessageBox::warning(m_parent, tr("Export"), widgets::toolTipText(error));
}

void Exports::report(const QString& path, const QString& error) {
    if (!error.isEmpty())
        return complain(error);
    QToolTip::showText(m_parent->mapToGlobal(QPoint(m_parent->width() / 2, 0)),
                       widgets::toolTipText(tr("Saved as %1").arg(QDir::toNativeSeparators(path))), m_parent,
                       {}, 4000);
}

void Exports::saveTables(const std::vector<model::Table>& tables) {
    const QString path = tables.empty() ? QString()
                                        : askForPath(tr("Export the Table"), widgets::qt(tables.front().name),
                                                     {tr("Excel workbook (*.xlsx)"), tr("CSV (*.csv)"),
                                                      tr("JSON (*.json)"), tr("Web page (*.html)")});
    if (!path.isEmpty())
        m_task.run([path, tables, translated = translations::currentLanguage() != "en"](
                       const std::stop_token&) { return exportTables(path, tables, translated); },
                   [this, path](const QString& error) { report(path, error); });
}

void Exports::saveReport() {
    const QString path = askForPath(tr("Export a Report"), "report", {tr("Web page (*.html)")});
    if (path.isEmpty())
        return;
    QProgressDialog progress(tr("Writing the report…"), tr("Cancel"), 0, 0, m_parent);
    progress.setWindowTitle(tr("Export a Report"));
    progress.setWindowModality(Qt::ApplicationModal); // jobs must not close meanwhile
    progress.findChild<QLabel*>()->setTextFormat(Qt::PlainText);
    progress.show();
    const auto proceed = [&](const QString& page) {
        progress.setLabelText(widgets::shortened(page, 60));
        return !progress.wasCanceled();
    };
    connect(&progress, &QProgressDialog::canceled, &progress, &QWidget::show, Qt::QueuedConnection);
    const std::optional<exporters::HtmlReport> built =
        buildReport(m_workspace.project(), {{}, true, proceed});
    m_workspace.project().noteShown(m_workspace.job());
    if (built)
        m_task.run([path, built](const std::stop_token&) { return exporters::exportHtml(path, *built); },
                   [this, path](const QString& error) { report(path, error); });
}

void Exports::saveChart(widgets::Chart& chart) {
    const QString path = askForPath(tr("Save the Chart"), chart.objectName(),
                                    {tr("PNG picture (*.png)"), tr("SVG (*.svg)"), tr("PDF (*.pdf)")});
    if (QStringList{".png", ".svg", ".pdf"}.contains(path.right(4), Qt::CaseInsensitive))
        report(path, chart.save(path));
    else if (!path.isEmpty())
        complain(tr("The name of a chart must end in .png, .svg or .pdf."));
}

void Exports::offer(widgets::Chart* chart) {
    connect(chart, &widgets::Chart::saveRequested, this, [this, chart] { saveChart(*chart); });
}

} // namespace ui
