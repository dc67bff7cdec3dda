use std::hint::select_unpredictable;

/// Keeps track of which numbers have been joined into the same set. This structure is also called
/// union-find. Each number takes four bytes.
///
/// The numbers must be below 2³¹. A method that is given a number which it does not hold panics.
#[derive(Clone, Debug)]
pub struct DisjointSets {
    /// For each number, its parent. A root has no parent, and holds minus the size of its set.
    links: Vec<i32>,
}

impl DisjointSets {
    /// Makes each number below `count` a set of its own.
    pub fn new(count: usize) -> Self {
        Self {
            links: vec![-1; count],
        }
    }

    /// Makes each of `count` numbers a set of its own again.
    pub fn reset(&mut self, count: usize) {
        self.links.clear();
        self.links.resize(count, -1);
    }

    /// The number that stands for the set of `member`.
    #[inline]
    pub fn root(&mut self, mut member: usize) -> usize {
        while let Ok(parent) = usize::try_from(self.links[member]) {
            let Ok(grandparent) = usize::try_from(self.links[parent]) else {
                return parent;
            };
            self.links[member] = grandparent as i32;
            member = grandparent;
        }
        member
    }

    /// How many numbers are in the set of `member`.
    #[inline]
    pub fn size_of(&mut self, member: usize) -> usize {
        let root = self.root(member);
        self.links[root].unsigned_abs() as usize
    }

    /// Joins two members' sets, and says whether they were apart.
    #[inline]
    pub fn join(&mut self, first: usize, second: usize) -> bool {
        let (first, second) = (self.root(first), self.root(second));
        if first != second {
            self.join_roots(first, second);
        }
        first != second
    }

    /// Joins the sets of two different roots, and returns the one that is still a root.
    #[inline]
    pub fn join_roots(&mut self, first: usize, second: usize) -> usize {
        let is_first_larger = self.links[first] < self.links[second];
        let (larger, smaller) =
            select_unpredictable(is_first_larger, (first, second), (second, first));
        self.links[larger] += self.links[smaller];
        self.links[smaller] = larger as i32;
        larger
    }
}
