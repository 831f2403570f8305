// What the views of one stage share: the current job's answer, and the side that it is compared with.
#pragma once

#include "ui/workspace.h"

namespace ui {

class StageState final : public QObject {
    Q_OBJECT
public:
    StageState(Workspace& workspace, model::Stage stage);

    Workspace& workspace() const { return m_workspace; }
    // Null until it has been read, and while the current job is of another stage. The earlier one stays while
    // the next is worked out.
    template <typename Answer>
    std::shared_ptr<const Answer> answer() const {
        return std::dynamic_pointer_cast<const Answer>(m_answer);
    }
    // Why there is none.
    QString whyNothing() const;

    // Each change is a step that Back undoes.
    const StageChoice& choice() const { return m_workspace.selection().questions.stage; }
    void choose(const StageChoice& choice, const QString& viewId = {});

    // Without a progress bar, and not while a reading is under way.
    void readAgain();
    // A box that chooses the baseline among the open jobs of this stage, and a button that swaps the sides.
    // `none` and `against`, which takes the baseline's name as %1, are the box's texts.
    QWidget* makeBaselineControl(const QString& none, const QString& against);

Q_SIGNALS:
    void answerChanged();
    void choiceChanged();

private:
    bool isShown() const;
    void follow();

    Workspace& m_workspace;
    model::Stage m_stage;
    StageAnswerPtr m_answer;
    StageChoice m_choice;
    bool m_loading = false;
};

} // namespace ui
