//! What a handler takes from a request.

use std::io::Read;
use std::str::FromStr;

use chuhe_store::progress::Learner;
use serde::de::DeserializeOwned;

use super::{BodyKind, Request, Shape, Upload};
use crate::error::{ApiError, Detail};
use crate::typescript::Wire;
use crate::unreadable::Unreadable;

pub trait Part: Sized {
    fn read(request: &Request) -> Result<Self, ApiError>;

    fn declare(_: &mut Shape) {}
}

impl Part for () {
    fn read(_: &Request) -> Result<Self, ApiError> {
        Ok(())
    }
}

macro_rules! several_parts {
    ($($part:ident),+) => {
        impl<$($part: Part),+> Part for ($($part),+) {
            fn read(request: &Request) -> Result<Self, ApiError> {
                Ok(($($part::read(request)?),+))
            }

            fn declare(shape: &mut Shape) {
                $($part::declare(shape);)+
            }
        }
    };
}
several_parts!(A, B);
several_parts!(A, B, C);

impl Part for Learner {
    fn read(request: &Request) -> Result<Self, ApiError> {
        Ok(request.learner.clone())
    }
}

/// What stands for `{id}` in the path.
pub struct Id<T>(pub T);

impl<T: FromStr> Part for Id<T> {
    fn read(Request { id, .. }: &Request) -> Result<Self, ApiError> {
        id.parse().map(Self).map_err(|_| {
            let error = ApiError::bad_request(format!("`{id}` is no id"));
            error.with(Detail::Unreadable(Unreadable::value(None, id)))
        })
    }
}

pub struct Query<T>(pub T);

pub(crate) fn read_query<T: DeserializeOwned>(query: &str) -> Result<T, ApiError> {
    let fields = serde_urlencoded::Deserializer::new(form_urlencoded::parse(query.as_bytes()));
    serde_path_to_error::deserialize(fields).map_err(ApiError::unreadable)
}

impl<T: DeserializeOwned + Wire> Part for Query<T> {
    fn read(request: &Request) -> Result<Self, ApiError> {
        read_query(&request.query).map(Self)
    }

    fn declare(shape: &mut Shape) {
        shape.queries.push(T::type_name());
    }
}

/// A body or an answer.
pub struct Json<T>(pub T);

impl<T: DeserializeOwned + Wire> Part for Json<T> {
    fn read(request: &Request) -> Result<Self, ApiError> {
        let Bytes(bytes) = Bytes::read(request)?;
        let mut json = serde_json::Deserializer::from_slice(&bytes);
        let value = serde_path_to_error::deserialize(&mut json).map_err(ApiError::unreadable)?;
        json.end().map_err(ApiError::unreadable)?;
        Ok(Self(value))
    }

    fn declare(shape: &mut Shape) {
        (shape.body_kind, shape.body) = (BodyKind::Json, Some(T::type_name()));
    }
}

pub(crate) struct Bytes(pub(crate) Vec<u8>);

impl Part for Bytes {
    fn read(request: &Request) -> Result<Self, ApiError> {
        let upload = Upload::read(request)?;
        let mut bytes = Vec::with_capacity(upload.size() as usize);
        upload.section(0, upload.size()).read_to_end(&mut bytes).map_err(ApiError::unread_file)?;
        Ok(Self(bytes))
    }

    fn declare(shape: &mut Shape) {
        (shape.body_kind, shape.body) = (BodyKind::Bytes, Some("Blob".into()));
    }
}

impl Part for Upload {
    fn read(request: &Request) -> Result<Self, ApiError> {
        Ok(Self(request.body.clone()))
    }

    fn declare(shape: &mut Shape) {
        (shape.body_kind, shape.body) = (BodyKind::Upload, Some("Blob".into()));
    }
}
