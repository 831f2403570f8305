// The page that shows a step of the baseline above its partner, and the pair that a comparison's row is
// about.
#pragma once

#include "analysis/compare/sides.h"
#include "ui/views/page_view.h"

class QComboBox;

namespace ui {

class AnswerText;
class ScopeControls;
class TwinTimelines;

class TwinView final : public PageView {
    Q_OBJECT
public:
    explicit TwinView(Workspace& workspace);

Q_SIGNALS:
    // For the details view. There is no text while nothing is selected or the page is out of sight.
    void pairShown(const model::SliceRef& own, const std::function<QString()>& html);

private:
    // All that decides what is shown.
    struct Request {
        analysis::compare::Sides<model::RankPtr> ranks;
        analysis::compare::Sides<model::SliceId> slices{model::noSlice, model::noSlice};
        std::optional<int> step;
        analysis::compare::OperatorPairs byHand;

        bool operator==(const Request&) const = default;
    };

    void addControls();
    void followWorkspace();
    Request request() const;
    void refresh() override;
    void drop() override;
    void frameRequest();
    void say();
    void describePair();

    TwinTimelines* m_timelines;
    ScopeControls* m_scope;
    QComboBox* m_linked;
    QComboBox* m_aligned;
    AnswerText* m_answer;
    Request m_shown;
    // The question's slices count until another rank or step is chosen.
    analysis::compare::Sides<model::SliceRef> m_asked;
    bool m_followsQuestion = false;
};

} // namespace ui
