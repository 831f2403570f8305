#include "ui/projects/project_banners.h"

#include "ui/projects/project_dialogs.h"
#include "ui/projects/project_document.h"
#include "ui/projects/session.h"
#include "widgets/controls.h"
#include "widgets/text.h"

#include <QAction>
#include <QDir>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace ui {
namespace {

class ProjectBanner final : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(ui::ProjectBanner)
public:
    explicit ProjectBanner(const QString& id)
        : m_text(widgets::plainLabel()), m_layout(new QHBoxLayout(this)) {
        setObjectName("banner");
        m_text->setObjectName(id);
        m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        auto* dismiss = new QAction(widgets::icon(widgets::Glyph::Close), tr("Dismiss"), this);
        m_layout->setContentsMargins(10, 1, 2, 2);
        m_layout->addWidget(m_text, 1);
        m_layout->addWidget(m_dismiss = widgets::toolButton(dismiss));
        connect(dismiss, &QAction::triggered, this, &QWidget::hide);
        hide();
    }

    void addButton(const QString& text, const QString& id, const std::function<void()>& run) {
        auto* button = new QPushButton(text);
        button->setObjectName(id);
        m_layout->insertWidget(m_layout->count() - 1, button);
        setTabOrder(button, m_dismiss);
        connect(button, &QPushButton::clicked, this, run);
    }

    // Once dismissed, it returns only with something else to say.
    void say(const QString& text) {
        if (text == m_text->text())
            return;
        m_text->setText(text);
        m_text->setToolTip(widgets::toolTipText(text));
        setVisible(!text.isEmpty());
    }

private:
    QLabel* m_text;
    QHBoxLayout* m_layout;
    QToolButton* m_dismiss = nullptr;
};

} // namespace

QWidget* missingBanner(Project& project) {
    auto* banner = new ProjectBanner("missingSummary");
    banner->addButton(ProjectBanner::tr("Locate…"), "locateMissing",
                      [&project, banner] { ProjectDialogs(project, banner).locate(0); });
    const auto follow = [&document = project.document(), banner] {
        const std::size_t count = document.missing().size();
        const QString first = count == 0 ? QString() : QDir::toNativeSeparators(document.lastPlaceOf(0));
        banner->say(
            count == 0 ? QString()
            : count == 1
                ? ProjectBanner::tr("Missing: %1").arg(first)
                : ProjectBanner::tr("Missing: %1, and %2 more").arg(first, QString::number(count - 1)));
    };
    follow();
    QObject::connect(&project, &Project::jobsChanged, banner, follow);
    return banner;
}

QWidget* sessionBanner(Project& project) {
    Session& session = project.document().session();
    auto* banner = new ProjectBanner("sessionOffer");
    banner->addButton(ProjectBanner::tr("Restore"), "restoreSession", [&session] { session.restore(); });
    banner->addButton(ProjectBanner::tr("Discard"), "discardSession", [&session] { session.discard(); });
    const auto follow = [&session, banner] {
        banner->say(session.offered().isEmpty()
                        ? QString()
                        : ProjectBanner::tr("Stepscope ended unexpectedly while %1 was open.")
                              .arg(session.offered()));
    };
    follow();
    QObject::connect(&session, &Session::offerChanged, banner, follow);
    return banner;
}

} // namespace ui
