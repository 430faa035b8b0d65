#include "model/scene/pages.h"

namespace lacuna {

const std::vector<Choice>& pageChoices() {
    static const std::vector<Choice> pages{
        {"table", "Table", "What is missing, and what would fill it"},
        {"compare", "Compare", "How two methods differ"},
        {"similarity", "Similarity", "Who is like whom"},
        {"clusters", "Clusters", "What the offline shortcut costs"},
        {"factorisation", "Factorisation", "How a product of two matrices fills the table"},
        {"accuracy", "Accuracy", "Which method is best on this table"},
        {"recommend", "Recommend", "What each user should try next"},
        {"learn", "Learn", "Guided lessons"},
        {"practice", "Practice", "Marked exercises and worksheets"}};
    return pages;
}

} // namespace lacuna
