#pragma once

#include "ui/pages/page.h"

class QButtonGroup;
class QTreeWidget;

namespace kiln {

class Banner;

/// Why the user builds, and what that sets. Also the way in for a recipe from a blog.
class GoalPage : public Page {
    Q_OBJECT

public:
    explicit GoalPage(SessionController& controller);

protected:
    void refresh() override;

private:
    QLayout* makeGoals();
    void importRecipe();

    QButtonGroup* m_goals;
    QTreeWidget* m_settings;
    Banner* m_imported;
};

} // namespace kiln
