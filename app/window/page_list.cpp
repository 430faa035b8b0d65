#include "app/window/page_list.h"

#include "views/accuracy/accuracy_page.h"
#include "views/clusters/clusters_page.h"
#include "views/compare/compare_page.h"
#include "views/factorisation/factorisation_page.h"
#include "views/learn/learn_page.h"
#include "views/practice/practice_page.h"
#include "views/recommend/recommend_page.h"
#include "views/similarity/similarity_page.h"
#include "views/table/table_page.h"

namespace lacuna {
Page* makePage(PageId page, Background& background) {
    switch (page) {
    case PageId::Table: break;
    case PageId::Compare: return new ComparePage(background);
    case PageId::Similarity: return new SimilarityPage(background);
    case PageId::Clusters: return new ClustersPage(background);
    case PageId::Factorisation: return new FactorisationPage(background);
    case PageId::Accuracy: return new AccuracyPage(background);
    case PageId::Recommend: return new RecommendPage(background);
    case PageId::Learn: return new LearnPage(background);
    case PageId::Practice: return new PracticePage(background);
    }
    return new TablePage(background);
}

} // namespace lacuna
