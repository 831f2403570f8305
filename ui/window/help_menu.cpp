#include "ui/window/help_menu.h"

#include "ui/window/command_help.h"
#include "ui/window/key_sheet.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QMenuBar>
#include <QMessageBox>

namespace ui {
namespace {

class HelpMenu {
    Q_DECLARE_TR_FUNCTIONS(ui::HelpMenu)
};

void showAboutBox(QWidget& window) {
    constexpr std::pair<const char*, const char*> libraries[] = {{"Qt", "LGPL-3.0"},
                                                                 {"QCustomPlot", "GPL-3.0-or-later"},
                                                                 {"simdjson", "Apache-2.0"},
                                                                 {"nlohmann/json", "MIT"},
                                                                 {"yaml-cpp", "MIT"},
                                                                 {"protozero", "BSD-2-Clause"},
                                                                 {"libarchive", "BSD-2-Clause"},
                                                                 {"libxlsxwriter", "BSD-2-Clause"},
                                                                 {"zlib", "Zlib"},
                                                                 {"SQLite", "public domain"}};
    QString rows;
    for (const auto& [library, licence] : libraries)
        rows += QString("<tr><td>%1&nbsp;&nbsp;&nbsp;</td><td>%2</td></tr>").arg(library, licence);
    auto* box = new QMessageBox(&window);
    box->setObjectName("about");
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(HelpMenu::tr("About Stepscope"));
    box->setIconPixmap(window.windowIcon().pixmap(64));
    box->setTextFormat(Qt::RichText);
    box->setText(
        QString("<h3>Stepscope %1</h3><p>%2</p><p>%3</p><table>%4</table>")
            .arg(QApplication::applicationVersion(),
                 HelpMenu::tr("Free software under the GNU General Public License, version 3 or later. It "
                              "comes with no warranty."),
                 HelpMenu::tr("It uses these libraries. Every package includes the texts of their licences."),
                 rows));
    box->open();
}

} // namespace

void addHelpMenu(MainWindow& window, Workspace& workspace) {
    QMenu* menu = window.menuBar()->addMenu(HelpMenu::tr("&Help"));
    menu->addAction(HelpMenu::tr("Find a &Command…"), Qt::CTRL | Qt::SHIFT | Qt::Key_P, menu,
                    [&window, &workspace] { showCommandPicker(window, workspace); });
    menu->addAction(HelpMenu::tr("&Keys and Gestures"), menu, [&window] { showKeySheet(window); })
        ->setShortcuts({Qt::Key_Question, Qt::Key_F1});
    menu->addSeparator();
    menu->addAction(HelpMenu::tr("&About Stepscope"), menu, [&window] { showAboutBox(window); });
}

} // namespace ui
