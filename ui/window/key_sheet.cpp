#include "ui/window/key_sheet.h"

#include "ui/window/command_help.h"
#include "ui/window/dock_area.h"
#include "ui/window/main_window.h"
#include "widgets/controls.h"
#include "widgets/picker.h"
#include "widgets/theme.h"

#include <QCoreApplication>
#include <QDialog>
#include <QLineEdit>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace ui {
namespace {

class KeySheet final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ui::KeySheet)
public:
    explicit KeySheet(MainWindow& window) : QDialog(&window) {
        setObjectName("keySheet");
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(tr("Keys and Gestures"));
        for (const ListedCommand& command : listCommands(window)) {
            if (command.keys.isEmpty())
                continue;
            auto section = std::ranges::find(m_sections, command.place, &Section::title);
            if (section == m_sections.end())
                section = m_sections.insert(section, {command.place, {}});
            section->lines.emplace_back(command.keys, command.name);
        }
        const DockArea* area = window.shownArea();
        if (!area || area->view("timeline"))
            m_sections.insert(m_sections.begin(), timelineGestures());
        else if (area->view("graph"))
            m_sections.insert(m_sections.begin(), graphGestures());
        m_sections.push_back(commonKeys());

        QLineEdit* filter = widgets::textField(widgets::Glyph::Search, tr("Find a key or a command"));
        m_text->setAccessibleName(windowTitle());
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(6, 6, 6, 6);
        layout->addWidget(filter);
        layout->addWidget(m_text);
        connect(filter, &QLineEdit::textChanged, this, &KeySheet::narrow);
        narrow({});
        resize((QSize(84, 52) * fontMetrics().height()).boundedTo(window.size() - QSize(40, 40)));
    }

private:
    struct Section {
        QString title;
        std::vector<std::pair<QString, QString>> lines; // keys and their meaning
    };

    static Section timelineGestures() {
        return {tr("Mouse and held keys"),
                {{tr("W, S, Ctrl+wheel, pinch"), tr("Zoom at the pointer")},
                 {tr("A, D, Shift+wheel"), tr("Pan")},
                 {tr("Shift, Ctrl or middle drag"), tr("Pan")},
                 {tr("Alt+drag"), tr("Zoom to a range")},
                 {tr("Drag"), tr("Select an area; Alt stops the snapping")},
                 {tr("Drag on the ruler"), tr("Select an area of all tracks")},
                 {tr("Double-click"), tr("Frame a slice")},
                 {tr("Click under the ruler"), tr("Add a flag; drag for a range")},
                 {tr("Drag a track's name"), tr("Reorder it")},
                 {tr("Enter, Shift+Enter"), tr("Next and previous search hit")},
                 {tr("T, C (under Cluster)"), tr("The rank in the timeline; its late collective")}}};
    }

    static Section graphGestures() {
        return {tr("In the graph"),
                {{tr("Double-click, Enter, Space"), tr("Expand or collapse")},
                 {tr("Arrow keys"), tr("Walk the tree; Shift takes in all inside")},
                 {tr("O"), tr("Go to the other side")},
                 {tr("W, S, Ctrl+wheel"), tr("Zoom")},
                 {tr("F, 0"), tr("Fit; life size")},
                 {tr("Drag, wheel, A, D"), tr("Pan")},
                 {tr("Right-click on the other side"), tr("Pair with the selection")},
                 {tr("Esc"), tr("Clear the search and the filter")}}};
    }

    static Section commonKeys() {
        return {tr("In charts and tables"),
                {{"Tab, Shift+Tab", tr("Next and previous control")},
                 {tr("Arrow keys"), tr("Choose a part or a row")},
                 {"Enter", tr("Go to its evidence")},
                 {"W, S", tr("Zoom")},
                 {"Ctrl+C", tr("Copy Rows")},
                 {tr("Menu key"), tr("More commands")}}};
    }

    static QString htmlOf(const Section& section) {
        QString html = "<p style='font-weight:bold; margin:8px 0 2px 0'>" + section.title.toHtmlEscaped() +
                       "</p><table width='100%' cellspacing='0' cellpadding='1'>";
        for (const auto& [keys, meaning] : section.lines)
            html += "<tr><td width='42%' style='color:" + widgets::theme().accent.name() + "'>" +
                    keys.toHtmlEscaped() + "</td><td>" + meaning.toHtmlEscaped() + "</td></tr>";
        return html + "</table>";
    }

    void narrow(const QString& query) {
        constexpr std::size_t columns = 3;
        constexpr std::size_t titleLines = 2;
        const QStringList words = widgets::searchWords(query);
        std::vector<Section> sections = m_sections;
        std::size_t lineCount = 0;
        for (Section& section : sections) {
            std::erase_if(section.lines, [&](const std::pair<QString, QString>& line) {
                return !widgets::holdsWords(section.title + ' ' + line.first + ' ' + line.second, words);
            });
            lineCount += section.lines.empty() ? 0 : section.lines.size() + titleLines;
        }
        std::erase_if(sections, [](const Section& section) { return section.lines.empty(); });
        std::array<QString, columns> cells;
        std::size_t written = 0;
        for (const Section& section : sections) {
            const std::size_t lines = section.lines.size() + titleLines;
            cells[words.isEmpty() ? (written + lines / 2) * columns / lineCount : 0] += htmlOf(section);
            written += lines;
        }
        QString html = "<table width='100%' cellspacing='0' cellpadding='8'><tr>";
        for (const QString& cell : cells)
            html += QString("<td width='%1%'>").arg(words.isEmpty() ? 100 / columns : 50) + cell + "</td>";
        m_text->setHtml(sections.empty() ? tr("Nothing matches.") : html + "</tr></table>");
    }

    std::vector<Section> m_sections;
    QTextBrowser* m_text = new QTextBrowser;
};

} // namespace

void showKeySheet(MainWindow& window) {
    delete window.findChild<QDialog*>("keySheet"); // it may be that of another kind of data
    (new KeySheet(window))->show();
}

} // namespace ui
