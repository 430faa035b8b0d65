#include "model/scene/topics.h"

namespace lacuna {

const std::vector<Choice>& topicChoices() {
    static const std::vector<Choice> topics{{"method1", "A distance by Method 1"},
                                            {"method2", "A distance by Method 2"},
                                            {"neighbours", "The nearest neighbours"},
                                            {"user-based", "A user-based prediction"},
                                            {"item-based", "An item-based prediction"},
                                            {"cluster", "A prediction from clusters"},
                                            {"product", "A cell of U × V"},
                                            {"error", "The factorisation error"},
                                            {"top-n", "Precision, recall and nDCG"},
                                            {"clicks", "A score from clicks"}};
    return topics;
}

std::vector<Topic> allTopics() {
    std::vector<Topic> topics;
    while (topics.size() < topicChoices().size()) {
        topics.push_back(Topic(topics.size()));
    }
    return topics;
}

} // namespace lacuna
